//! The palette of a picture that has just two inks, the walls' and the path's.

use crate::draw::{Color, Ink, Role, Style};

/// Paints the walls' ink as red and the path's as green, so that the levels of each can be read back.
pub(super) fn channel(ink: Ink, style: &Style) -> Color {
    let (channel, whole) = match ink.role {
        Role::Wall | Role::Outline | Role::Ground | Role::Letter | Role::Sign | Role::Art => {
            (Color::rgb(255, 0, 0), style.wall_color)
        }
        _ => (Color::rgb(0, 255, 0), style.path_color),
    };
    channel.faded((ink.color.opacity() / whole.opacity()).min(1.0))
}

/// Entry `16 * w + p` is `w` fifteenths of the walls' colour on the background, then `p` of the path's.
pub(super) fn palette(style: &Style) -> Vec<[u8; 4]> {
    let over = |below: [f64; 4], color: Color, fifteenths: u8| {
        let alpha = color.opacity() * f64::from(fifteenths) / 15.0;
        let above = color.opaque().0.map(|channel| f64::from(channel) * alpha);
        std::array::from_fn(|channel| above[channel] + below[channel] * (1.0 - alpha))
    };
    let entry = |index: u8| {
        let background = over([0.0; 4], style.background, 15);
        let [red, green, blue, alpha] =
            over(over(background, style.wall_color, index >> 4), style.path_color, index & 15);
        [red * 255.0 / alpha, green * 255.0 / alpha, blue * 255.0 / alpha, alpha]
            .map(|channel| channel.round() as u8)
    };
    (0..=255).map(entry).collect()
}

/// The entry for a pixel that was painted by [`channel`].
pub(super) fn entry(pixel: [u8; 4]) -> u8 {
    let channels = u32::from_le_bytes(pixel);
    (channels & 0xf0 | channels >> 12 & 0x0f) as u8
}

//! The table of landscapes.

use crate::draw::Color;

/// The line where the ground meets the sky.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Horizon {
    Hills,
    Peaks,
    Rooftops,
    /// The open sea, behind a beach.
    Waves,
    /// There is none: all is water or space, down to a strip of ground at the foot.
    Deep,
}

/// What is strewn over the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tufts {
    Grass,
    /// Grass, with daisies among it.
    Flowers,
    Specks,
    Ripples,
    Rings,
    Stars,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Colors {
    pub sky: Color,
    /// What lies on the horizon.
    pub far: Color,
    pub ground: Color,
    pub tufts: Color,
    pub path: Color,
    pub edge: Color,
    /// The title, and the rims of the things to collect.
    pub accent: Color,
}

pub(crate) struct Landscape {
    pub name: &'static str,
    pub horizon: Horizon,
    pub tufts: Tufts,
    /// The picture beside the title.
    pub high: &'static str,
    pub colors: Colors,
    /// The pictures that fill wide spaces, and narrow ones.
    pub large: &'static [&'static str],
    pub small: &'static [&'static str],
}

impl Landscape {
    /// Whether a fish could be in it.
    pub fn is_by_water(&self) -> bool {
        matches!(
            (self.horizon, self.tufts),
            (Horizon::Waves, Tufts::Specks | Tufts::Ripples) | (Horizon::Deep, Tufts::Rings)
        )
    }

    pub fn named(name: &str) -> &'static Self {
        LANDSCAPES.iter().find(|landscape| landscape.name == name).unwrap_or(&LANDSCAPES[0])
    }
}

const fn colors([sky, far, ground, tufts, path, edge, accent]: [u32; 7]) -> Colors {
    Colors {
        sky: Color::hex(sky),
        far: Color::hex(far),
        ground: Color::hex(ground),
        tufts: Color::hex(tufts),
        path: Color::hex(path),
        edge: Color::hex(edge),
        accent: Color::hex(accent),
    }
}

#[rustfmt::skip]
pub(crate) static LANDSCAPES: &[Landscape] = {
    use Horizon::{Deep, Hills, Peaks, Rooftops, Waves};
    use Tufts::{Flowers, Grass, Rings, Ripples, Specks, Stars};
    &[
        Landscape {
            name: "meadow", horizon: Hills, tufts: Flowers, high: "sun",
            colors: colors([0xbf_e8_ff, 0xb9_e5_8a, 0x9b_d8_6e, 0x5f_ae_45, 0xff_f6_dc, 0x7a_52_30, 0xf2_76_1a]),
            large: &["tree", "barn", "tree", "fountain"], small: &["tulip", "mushroom", "ladybird", "flower", "snail", "butterfly"],
        },
        Landscape {
            name: "spring", horizon: Hills, tufts: Flowers, high: "sun",
            colors: colors([0xdc_f1_ff, 0xd3_f0_a8, 0xb6_e6_8f, 0x77_bf_5a, 0xff_f6_dc, 0x9a_6a_4a, 0xe8_52_9a]),
            large: &["tree", "barn", "basket", "bouquet"], small: &["tulip", "blossom", "chick", "butterfly", "flower", "ladybird"],
        },
        Landscape {
            name: "farm", horizon: Hills, tufts: Grass, high: "sun",
            colors: colors([0xc9_ec_ff, 0xf3_dc_7e, 0xb5_dd_6b, 0x7c_ae_3c, 0xff_f6_dc, 0x7a_52_30, 0xd9_3a_30]),
            large: &["barn", "tractor", "tree", "sheep", "dairy-cow"], small: &["wheat", "sunflower", "rooster", "seedling", "chick", "piglet"],
        },
        Landscape {
            name: "forest", horizon: Hills, tufts: Grass, high: "sun",
            colors: colors([0xff_ee_c9, 0xe9_b9_6a, 0xc3_d6_7a, 0x8e_a5_48, 0xff_f6_dc, 0x7a_52_30, 0xd4_52_1f]),
            large: &["tree", "fir", "fir", "tent"], small: &["mushroom", "maple-leaf", "log", "nut", "snail", "hedgehog"],
        },
        Landscape {
            name: "pond", horizon: Waves, tufts: Grass, high: "sun",
            colors: colors([0xd5_f2_f7, 0x8f_d3_ea, 0x8f_d9_a6, 0x4f_ae_74, 0xff_f6_dc, 0x4f_6b_4a, 0x14_87_b8]),
            large: &["tree", "swan", "duck", "goose"], small: &["lotus", "frog", "snail", "butterfly", "seedling"],
        },
        Landscape {
            name: "jungle", horizon: Peaks, tufts: Grass, high: "sun",
            colors: colors([0xd9_f5_d0, 0x5f_bf_7a, 0x7f_d0_8b, 0x3f_9e_5c, 0xff_f6_dc, 0x5b_43_26, 0xe2_49_2f]),
            large: &["palm", "palm", "hut"], small: &["hibiscus", "snake", "lizard", "butterfly", "beetle"],
        },
        Landscape {
            name: "savanna", horizon: Hills, tufts: Grass, high: "sun",
            colors: colors([0xff_e3_ad, 0xf0_b5_66, 0xec_d2_7f, 0xbb_9a_3e, 0xff_fd_f2, 0x7a_52_30, 0xc8_48_1c]),
            large: &["tree", "giraffe", "elephant", "palm"], small: &["cactus", "lizard", "meteor", "snake", "beetle"],
        },
        Landscape {
            name: "beach", horizon: Waves, tufts: Specks, high: "sun",
            colors: colors([0xc4_ec_ff, 0x58_c1_ee, 0xf8_df_a0, 0xd6_b0_62, 0xff_ff_ff, 0xa3_70_2f, 0x0d_86_c9]),
            large: &["palm", "parasol", "palm"], small: &["shell", "crab", "bucket", "ball", "star"],
        },
        Landscape {
            name: "ocean", horizon: Waves, tufts: Ripples, high: "sun",
            colors: colors([0xd4_f1_ff, 0x8f_d6_f5, 0x62_c4_ef, 0xd9_f4_ff, 0xff_ff_ff, 0x1a_6a_a0, 0xf0_54_3c]),
            large: &["island", "whale", "island", "dolphin"], small: &["lifebuoy", "angelfish", "turtle", "octopus", "blowfish"],
        },
        Landscape {
            name: "seabed", horizon: Deep, tufts: Rings, high: "fish",
            colors: colors([0x7f_d4_f0, 0xf3_dc_9c, 0x4b_b8_e6, 0xbf_ee_ff, 0xff_f8_e3, 0x1a_5f_8f, 0xf2_55_3f]),
            large: &["coral", "whale", "anchor", "coral"], small: &["angelfish", "shell", "crab", "jellyfish", "blowfish", "squid"],
        },
        Landscape {
            name: "snow", horizon: Peaks, tufts: Specks, high: "sun",
            colors: colors([0xa9_d6_f7, 0xf4_fa_ff, 0xc8_e3_f8, 0xff_ff_ff, 0xff_ff_ff, 0x4a_7f_b0, 0xd8_30_3b]),
            large: &["fir", "snowman", "fir", "house"], small: &["snowflake", "fir", "mitten", "sledge", "bird"],
        },
        Landscape {
            name: "winter-night", horizon: Hills, tufts: Specks, high: "moon",
            colors: colors([0x22_34_6e, 0x7f_9f_d6, 0xbc_d4_f2, 0xff_ff_ff, 0xff_ff_ff, 0x3c_5c_9c, 0xff_d3_4d]),
            large: &["christmas-tree", "house", "fir", "snowman"], small: &["snowflake", "fir", "candle", "gift", "lantern"],
        },
        Landscape {
            name: "night", horizon: Hills, tufts: Grass, high: "full-moon",
            colors: colors([0x2c_1c_54, 0x49_32_7f, 0x62_49_9e, 0x8f_77_c9, 0xff_f1_d6, 0x23_15_42, 0xff_9a_1f]),
            large: &["haunted-house", "fir", "castle", "web"], small: &["pumpkin", "candle", "spider", "mushroom", "ghost", "owl"],
        },
        Landscape {
            name: "space", horizon: Deep, tufts: Stars, high: "moon",
            colors: colors([0x1f_24_62, 0x4a_3f_a3, 0x2d_2d_86, 0xff_e9_a3, 0xf6_f1_ff, 0x55_42_b5, 0xff_d2_3f]),
            large: &["planet", "earth", "satellite", "ufo", "sun"], small: &["comet", "sparkles", "meteor", "invader", "alien"],
        },
        Landscape {
            name: "moon", horizon: Peaks, tufts: Rings, high: "earth",
            colors: colors([0x1b_21_59, 0x8d_8f_c4, 0xb5_b7_dd, 0x94_96_c6, 0xff_ff_ff, 0x3d_3f_7d, 0xff_d2_3f]),
            large: &["dish", "ufo", "rocket", "telescope"], small: &["meteor", "flag", "robot", "alien", "invader"],
        },
        Landscape {
            name: "town", horizon: Rooftops, tufts: Flowers, high: "sun",
            colors: colors([0xcd_ea_ff, 0xa9_c7_e3, 0xa5_db_86, 0x6c_b0_54, 0xf3_f3_f0, 0x4d_55_60, 0x1e_6f_d0]),
            large: &["house", "tree", "school", "fountain", "ferris-wheel"], small: &["traffic-light", "tree", "bicycle", "tulip", "kitten"],
        },
        Landscape {
            name: "volcano", horizon: Peaks, tufts: Grass, high: "sun",
            colors: colors([0xff_d9_b0, 0xc9_8a_62, 0xbf_d4_79, 0x87_a3_43, 0xff_f6_dc, 0x7a_52_30, 0xd6_3d_1c]),
            large: &["dinosaur", "volcano", "t-rex", "palm"], small: &["meteor", "seedling", "lizard", "egg", "grass"],
        },
        Landscape {
            name: "picnic", horizon: Hills, tufts: Specks, high: "balloon",
            colors: colors([0xff_e6_ef, 0xff_c2_d6, 0xff_d9_a8, 0xf5_9a_b5, 0xff_ff_ff, 0xb0_60_4a, 0xe0_35_7b]),
            large: &["cake", "basket", "teapot", "ice-cream"], small: &["cupcake", "lollipop", "doughnut", "croissant", "peach"],
        },
    ]
};

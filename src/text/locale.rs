//! Translations. Every string that a player reads is in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentValue};

use crate::dictionary::{Lang, PerLang};

/// `t!(lang, "message-id", argument = value, …)`
macro_rules! t {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::locale::translate($lang, $id, [$((stringify!($name), $value.into())),*])
    };
}

pub fn source(lang: Lang) -> &'static str {
    match lang {
        Lang::Uk => include_str!("../../locales/uk.ftl"),
        Lang::Ru => include_str!("../../locales/ru.ftl"),
        Lang::En => include_str!("../../locales/en.ftl"),
    }
}

static BUNDLES: LazyLock<PerLang<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    PerLang::from_fn(|lang| {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(lang.to_string().parse()));
        // Fluent would wrap each argument in direction controls, which terminals mishandle.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(lang).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    })
});

pub fn translate<const N: usize>(
    lang: Lang,
    id: &str,
    arguments: [(&str, FluentValue); N],
) -> String {
    let bundle = &BUNDLES[lang];
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let mut errors = Vec::new();
    let arguments = FluentArgs::from_iter(arguments);
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{lang}: {id}: {errors:?}");
    text
}

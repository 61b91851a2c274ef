//! Descriptions are Markdown, in which `[TITLE]` refers to a function, a type or some constants.

use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Options, Parser, Tag};

/// A reference is a link whose destination is the title.
pub fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    let to_title = |link: BrokenLink| {
        let title = Vec::from_iter(link.reference.split_whitespace()).join(" ");
        Some((CowStr::from(title), CowStr::from("")))
    };
    Parser::new_with_broken_link_callback(text, Options::ENABLE_TABLES, Some(to_title))
}

pub fn is_reference(link_type: LinkType) -> bool {
    matches!(link_type, LinkType::ShortcutUnknown | LinkType::ReferenceUnknown)
}

/// The titles that `text` refers to.
pub fn references(text: &str) -> impl Iterator<Item = String> {
    events(text).filter_map(|event| match event {
        Event::Start(Tag::Link { link_type, dest_url, .. }) if is_reference(link_type) => {
            Some(dest_url.into_string())
        }
        _ => None,
    })
}

/// A paragraph as one line, with no markup.
pub fn plain(text: &str) -> String {
    events(text).filter_map(text_of).collect()
}

pub fn text_of(event: Event) -> Option<String> {
    match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => Some(text.into_string()),
        Event::SoftBreak => Some(" ".into()),
        _ => None,
    }
}

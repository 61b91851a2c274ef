//! Sets Markdown as a manual page. Every word goes through `roff`'s escaping, so it stays text.

use crate::prose;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};
use roff::{Inline, Roff, bold, italic, roman};
use std::mem::take;

/// What a page shows for a link.
pub trait Links {
    /// Whether `[title]` refers to anything. If not, its brackets are text.
    fn exists(&self, title: &str) -> bool;

    /// The manual page that has what is at this address, such as `phigs-input(7)`.
    fn page(&self, address: &str) -> Option<String>;
}

pub struct Typesetter<'a> {
    roff: Roff,
    links: &'a dyn Links,
    /// The paragraph so far.
    line: Vec<Inline>,
    /// Whether it follows a tag or a heading, and so needs no space above it.
    is_first: bool,
    /// Whether it is a term, which a colon will end.
    is_term: bool,
    font: Option<fn(String) -> Inline>,
    /// The next number of each list that it is in, if that has numbers.
    lists: Vec<Option<u64>>,
    /// What is to follow the text of the link that it is in.
    after_link: String,
    /// The headings of the table that it is in, and the index of the present cell.
    columns: Vec<Vec<Inline>>,
    column: usize,
    /// Whether the row has shown nothing so far. A row of pictures never does, and is left out.
    lacks_tag: bool,
}

impl<'a> Typesetter<'a> {
    /// `names` are those by which `man` finds the page, and `summary` is what `apropos` shows.
    pub fn new(names: &[String], section: &str, summary: &str, links: &'a dyn Links) -> Self {
        let mut roff = Roff::new();
        let source = concat!("libphigs ", env!("CARGO_PKG_VERSION"));
        roff.control("TH", [&names[0], section, "\"\"", source, "PHIGS Manual"]);
        // Names must not be hyphenated, and long ones would leave gaps in justified lines. Newer
        // versions of groff go by the register and the string.
        roff.control("nh", []).control("nr", ["HY", "0"]);
        roff.control("ad", ["l"]).control("ds", ["AD", "l"]);
        roff.control("SH", ["NAME"]).text([roman(format!("{} - {summary}", names.join(", ")))]);
        Self {
            roff,
            links,
            line: Vec::new(),
            is_first: false,
            is_term: false,
            font: None,
            lists: Vec::new(),
            after_link: String::new(),
            columns: Vec::new(),
            column: 0,
            lacks_tag: false,
        }
    }

    pub fn finish(self) -> String {
        self.roff.render()
    }

    pub fn text(&mut self, markdown: &str) {
        self.set(markdown, false);
    }

    /// The same, where each item of a list is a term, a colon and a meaning.
    pub fn glossary(&mut self, markdown: &str) {
        self.set(markdown, true);
    }

    fn set(&mut self, markdown: &str, has_terms: bool) {
        let mut events = prose::events(markdown);
        while let Some(event) = events.next() {
            let mut text_until = |end| {
                let inside = events.by_ref().take_while(|it| *it != Event::End(end));
                String::from_iter(inside.filter_map(prose::text_of))
            };
            match event {
                Event::Start(Tag::Heading { level, .. }) => {
                    self.heading(level, text_until(TagEnd::Heading(level)));
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    self.listing(&kind, &text_until(TagEnd::CodeBlock));
                }
                Event::Start(Tag::Image { .. }) => _ = text_until(TagEnd::Image),
                Event::Start(Tag::Item) => self.item(has_terms),
                Event::Start(tag) => self.start(tag),
                Event::End(tag) => self.end(tag),
                Event::Code(code) => self.line.push(bold(code.into_string())),
                Event::HardBreak => self.line.push(Inline::LineBreak),
                other => prose::text_of(other).into_iter().for_each(|text| self.words(&text)),
            }
        }
    }

    fn words(&mut self, mut text: &str) {
        if let Some((term, meaning)) = text.split_once(':').filter(|_| self.is_term) {
            self.is_term = false;
            self.words(term);
            self.tag();
            text = meaning.trim_start();
        }
        if !text.is_empty() {
            self.line.push(self.font.unwrap_or(roman)(text.into()));
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::List(number) => {
                self.paragraph();
                if !self.lists.is_empty() {
                    self.roff.control("RS", []);
                }
                self.lists.push(number);
            }
            Tag::Emphasis => self.font = Some(italic),
            Tag::Strong => self.font = Some(bold),
            Tag::Link { link_type, dest_url, .. } if prose::is_reference(link_type) => {
                let [before, after] =
                    if self.links.exists(&dest_url) { [""; 2] } else { ["[", "]"] };
                self.words(before);
                self.after_link = after.into();
            }
            Tag::Link { dest_url, .. } => {
                let page = self.links.page(&dest_url);
                self.after_link = page.map_or(String::new(), |page| format!(" (see {page})"));
            }
            Tag::Table(_) => self.columns.clear(),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Item => self.paragraph(),
            TagEnd::List(_) => {
                self.lists.pop();
                if !self.lists.is_empty() {
                    self.roff.control("RE", []);
                }
            }
            TagEnd::Emphasis | TagEnd::Strong => self.font = None,
            TagEnd::Link => {
                let after = take(&mut self.after_link);
                self.words(&after);
            }
            TagEnd::TableCell => self.cell(),
            TagEnd::TableHead => self.table_head(),
            TagEnd::TableRow => (self.column, self.is_first) = (0, false),
            _ => {}
        }
    }

    fn heading(&mut self, level: HeadingLevel, text: String) {
        match level {
            HeadingLevel::H1 => self.section("Description"),
            HeadingLevel::H2 => self.section(&text),
            _ => self.subsection(&text),
        }
    }

    pub fn section(&mut self, heading: &str) {
        self.roff.control("SH", []).text([roman(heading.to_uppercase())]);
        self.is_first = true;
    }

    pub fn subsection(&mut self, heading: &str) {
        self.roff.control("SS", []).text([roman(heading)]);
        self.is_first = true;
    }

    fn item(&mut self, has_terms: bool) {
        self.is_term = has_terms && self.lists.len() == 1;
        if !self.is_term {
            let mark = match self.lists.last_mut() {
                Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
                _ => r"\(bu".into(),
            };
            self.roff.control("IP", [&*mark, "3"]);
            self.is_first = true;
        }
    }

    /// Makes the line so far a tag, beside or below which the next paragraph goes.
    fn tag(&mut self) {
        self.roff.control("TP", []).text(take(&mut self.line));
        self.is_first = true;
    }

    fn space_above(&mut self) {
        if !take(&mut self.is_first) {
            self.roff.control(if self.lists.is_empty() { "PP" } else { "IP" }, []);
        }
    }

    fn paragraph(&mut self) {
        if !self.line.is_empty() {
            self.space_above();
            self.roff.text(take(&mut self.line));
        }
    }

    fn listing(&mut self, kind: &CodeBlockKind, source: &str) {
        self.paragraph();
        self.space_above();
        let language = match kind {
            CodeBlockKind::Fenced(label) => label.split(' ').next().unwrap(),
            CodeBlockKind::Indented => "",
        };
        for (_, name) in [("fortran", "Fortran"), ("c", "C")].iter().filter(|it| it.0 == language) {
            self.roff.text([italic(format!("In {name}:"))]);
        }
        self.roff.control("EX", []).text([roman(source.trim_end())]).control("EE", []);
    }

    /// Sets the headings that the rows do not repeat: the first, or both if there are only two.
    fn table_head(&mut self) {
        let slanted = |inline: &Inline| match inline {
            Inline::Roman(text) => italic(text),
            other => other.clone(),
        };
        self.line.extend(self.columns[0].iter().map(slanted));
        if self.columns.len() == 2 && !self.line.is_empty() {
            self.tag();
            self.line.extend(self.columns[1].iter().map(slanted));
        }
        self.paragraph();
        (self.column, self.is_first) = (0, false);
    }

    /// A table of sentences is too wide for a terminal, so each row is set as a tagged paragraph.
    fn cell(&mut self) {
        if self.column == self.columns.len() {
            self.columns.push(take(&mut self.line));
        } else if self.column == 0 {
            self.lacks_tag = self.line.is_empty();
            if !self.lacks_tag {
                self.tag();
            }
        } else if !self.line.is_empty() {
            if take(&mut self.lacks_tag) {
                self.roff.control("TP", []).text([roman("(none)")]);
                self.is_first = true;
            }
            if !take(&mut self.is_first) {
                self.roff.control("br", []);
            }
            let mut line = self.columns[self.column].clone();
            match self.columns.len() > 2 && !line.is_empty() {
                true => line.push(roman(": ")),
                false => line.clear(),
            }
            line.append(&mut self.line);
            self.roff.text(line);
        }
        self.column += 1;
    }
}

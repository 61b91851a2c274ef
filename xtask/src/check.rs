//! Holds the descriptions to the declarations.

use crate::declared::Declared;
use crate::description::{Chapter, Data, Function, data, functions, likenesses, look_up};
use crate::words;
use std::collections::BTreeSet;

/// A function with this many arguments needs an example.
const MANY_ARGUMENTS: usize = 12;

/// What is wrong, in sentences.
pub fn mistakes(chapters: &[Chapter], declared: &Declared) -> Vec<String> {
    let mut found = Vec::new();
    let (mut names, mut titles, mut identifiers) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    // Links and anchors ignore case.
    let mut is_own = |title: &str| !title.is_empty() && titles.insert(title.to_lowercase());
    for function in functions(chapters) {
        let mut require = |holds: bool, mistake: String| {
            found.extend((!holds).then(|| format!("{}: {mistake}", function.title)));
        };
        require(is_own(&function.title), "it needs a title of its own".into());
        require(function.names().next().is_some(), "it has no name".into());
        for name in function.names() {
            require(declared.functions.contains_key(name), format!("{name} has no entry point"));
            require(names.insert(&**name), format!("{name} is described twice"));
        }
        // The standard gives 181 to one function in Fortran and to another in C.
        for (binding, name) in function.usual_names().into_iter().enumerate() {
            if let Some(identifier) = function.identifier.filter(|_| !name.is_empty()) {
                require(
                    identifiers.insert((binding, identifier)),
                    format!("{identifier} is taken"),
                );
            }
        }
        for name in function.notes.keys() {
            require(function.names().any(|own| own == name), format!("{name} is not its name"));
        }
        let arguments = arguments(function, declared);
        for name in function.arguments.keys().flat_map(|names| names.split(' ')) {
            require(arguments.contains(&name), format!("it has no argument {name}"));
        }
        for number in &function.errors {
            require(declared.errors.contains_key(number), format!("there is no error {number}"));
        }
    }
    let undescribed = declared.functions.keys().filter(|name| !names.contains(&***name));
    found.extend(undescribed.map(|name| format!("{name} has no description in functions/")));

    for data in data(chapters) {
        let mut require = |holds: bool, mistake: String| {
            found.extend((!holds).then(|| format!("{}: {mistake}", data.title)));
        };
        require(is_own(&data.title), "it needs a title of its own".into());
        for name in &data.c {
            require(declared.types.contains_key(name), format!("there is no type {name}"));
            require(names.insert(name), format!("{name} is described twice"));
        }
        let members = members(data, declared);
        for name in data.listed() {
            require(members.contains(&name), format!("it has no member {name}"));
        }
    }
    found
}

/// The arguments of all a function's names, in order.
pub fn arguments<'a>(function: &Function, declared: &'a Declared) -> Vec<&'a str> {
    let declarations = function.names().filter_map(|name| declared.functions.get(name));
    distinct(declarations.flat_map(|it| &it.parts))
}

/// The fields or enumerators of a type, in order, and then the other constants that it describes.
pub fn members<'a>(data: &Data, declared: &'a Declared) -> Vec<&'a str> {
    let types = data.c.iter().filter_map(|name| declared.types.get(name));
    let named = BTreeSet::from_iter(data.listed());
    let constants = declared.constants.iter().map(|it| &it.name);
    distinct(types.flat_map(|it| &it.parts).chain(constants.filter(|it| named.contains(&***it))))
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.map(String::as_str).filter(|name| seen.insert(*name)).collect()
}

/// The function whose example shows how to call `function` in the binding with this index.
pub fn shown_by<'a>(
    function: &'a Function,
    binding: usize,
    chapters: &'a [Chapter],
) -> Option<&'a Function> {
    likenesses(function, chapters).into_iter().find_map(|alike| {
        let name = alike.usual_names()[binding];
        let calls = |it: &&Function| {
            words(it.examples.sources()[binding].1).any(|word| word.eq_ignore_ascii_case(name))
        };
        [alike].into_iter().chain(functions(chapters)).find(calls)
    })
}

/// Whether it has many arguments or a data record.
pub fn needs_example(function: &Function, declared: &Declared) -> bool {
    let mut declarations = function.names().filter_map(|name| declared.functions.get(name));
    declarations
        .any(|it| it.parts.len() >= MANY_ARGUMENTS || it.parts.iter().any(|name| name == "DATREC"))
}

/// What the descriptions lack, in sentences.
pub fn lacking(chapters: &[Chapter], declared: &Declared) -> Vec<String> {
    let mut found = Vec::new();
    for function in functions(chapters) {
        let parts = [
            ("a purpose", function.purpose.is_empty()),
            ("a state", function.state.is_none()),
            ("related functions", function.related.is_empty() && function.like.is_none()),
        ];
        let mut lacks = Vec::from_iter(parts.iter().filter(|it| it.1).map(|it| it.0));
        let arguments = arguments(function, declared).into_iter();
        lacks.extend(arguments.filter(|name| look_up(&function.glossaries, name).is_none()));
        for (binding, example) in ["a Fortran example", "a C example"].into_iter().enumerate() {
            let exists = !function.usual_names()[binding].is_empty();
            let is_needed = exists && needs_example(function, declared);
            lacks.extend(
                (is_needed && shown_by(function, binding, chapters).is_none()).then_some(example),
            );
        }
        found.extend(sentence(&function.title, &lacks));
    }
    for data in data(chapters) {
        let mut lacks = members(data, declared);
        lacks.retain(|name| look_up(&data.glossaries, name).is_none());
        lacks.extend(data.purpose.is_empty().then_some("a purpose"));
        found.extend(sentence(&data.title, &lacks));
    }
    found
}

fn sentence(subject: &str, lacks: &[&str]) -> Option<String> {
    (!lacks.is_empty()).then(|| format!("{subject} lacks {}", lacks.join(", ")))
}

/// The types and constants that no chapter has, in sentences.
pub fn unclaimed(chapters: &[Chapter], declared: &Declared) -> Vec<String> {
    let claimed = |data: &'_ Data| {
        Vec::from_iter(members(data, declared).into_iter().map(String::from).chain(data.c.clone()))
    };
    let claimed = BTreeSet::from_iter(data(chapters).flat_map(claimed));
    let types = declared.types.iter().filter(|(name, _)| !claimed.contains(*name));
    let mut found = Vec::from_iter(types.map(|(name, it)| {
        format!("type: {name} lacks a description of itself and of: {}", it.parts.join(" "))
    }));
    // An enumerator belongs to its type, and the list of errors has the names of their numbers.
    let enumerators = BTreeSet::from_iter(declared.types.values().flat_map(|it| &it.parts));
    for it in &declared.constants {
        if !(claimed.contains(&it.name)
            || enumerators.contains(&it.name)
            || it.name.starts_with("PE_"))
        {
            found.push(format!("constant: {} = {} lacks a description", it.name, it.value));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::declared::{Constant, Declaration};

    fn declared(arguments: &str) -> Declared {
        let of = |parts: &str| Declaration {
            text: String::new(),
            parts: words(parts).map(String::from).collect(),
        };
        Declared {
            functions: [("PLB".into(), of(arguments))].into(),
            types: [("Ppoint".into(), of("x y"))].into(),
            constants: vec![Constant { name: "PON".into(), value: "1".into(), is_fortran: true }],
            errors: [(5, String::new())].into(),
        }
    }

    fn chapter(function: &str, data: &[&str]) -> [Chapter; 1] {
        let mut function: Function =
            toml::from_str(&format!("title = 'LABEL'\n{function}")).unwrap();
        function.glossaries = vec![function.arguments.clone()];
        let data = data.iter().map(|text| toml::from_str::<Data>(text).unwrap());
        let data = data.map(|it| Data { glossaries: vec![it.members.clone()], ..it }).collect();
        [Chapter { title: String::new(), folder: "a".into(), functions: vec![function], data }]
    }

    #[test]
    fn each_mismatch_is_named() {
        let check = |fields: &str, data| mistakes(&chapter(fields, data), &declared("LABEL"));
        assert_eq!(
            check("fortran = ['PLB']\narguments.LABEL = 'A number.'\nerrors = [5]", &[]),
            [""; 0]
        );
        assert_eq!(
            check("c = ['plabel']", &[]),
            ["LABEL: plabel has no entry point", "PLB has no description in functions/"]
        );
        for (field, mistake) in [
            ("c = ['PLB']", "PLB is described twice"),
            ("notes.PLA = 'A note.'", "PLA is not its name"),
            ("arguments.WKID = 'A number.'", "it has no argument WKID"),
            ("errors = [6]", "there is no error 6"),
        ] {
            let found = check(&format!("fortran = ['PLB']\n{field}"), &[]);
            assert_eq!(found, [format!("LABEL: {mistake}")]);
        }
        assert_eq!(
            check(
                "fortran = ['PLB']",
                &["title = 'Label'\nc = ['Pnone']\nmembers.'PON x' = 'On.'"]
            ),
            ["it needs a title of its own", "there is no type Pnone", "it has no member x"]
                .map(|mistake| format!("Label: {mistake}"))
        );
    }

    #[test]
    fn whatever_has_no_description_is_named() {
        let declared = declared("LDR DATREC");
        let point = "title = 'Ppoint'\nc = ['Ppoint']\nmembers.x = 'Across.'";
        let chapters = chapter("fortran = ['PLB']\narguments.LDR = 'Lines.'", &[point]);
        assert_eq!(
            lacking(&chapters, &declared),
            [
                "LABEL lacks a purpose, a state, related functions, DATREC, a Fortran example",
                "Ppoint lacks y, a purpose"
            ]
        );
        assert_eq!(unclaimed(&chapters, &declared), ["constant: PON = 1 lacks a description"]);
        assert_eq!(unclaimed(&chapter("", &[]), &declared).len(), 2);
    }
}

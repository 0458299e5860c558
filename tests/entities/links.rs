use gistmark::Input;

use super::read;

/// The mentions of each entity, in order of id, with the headline's last.
fn groups(input: &Input) -> Vec<String> {
    let article = read(input);
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for passage in [Some(&article.content), article.headline.as_ref()].into_iter().flatten() {
        for entity in &passage.entities {
            groups.resize(groups.len().max(entity.id.0 as usize + 1), Vec::new());
            groups[entity.id.0 as usize].push(passage.bytes_of(entity.tokens).of(passage.text));
        }
    }
    groups.iter().map(|group| group.join(" = ")).collect()
}

#[test]
fn a_surname_joins_the_full_name() {
    let text = "Mr Osgood spoke first. Then Dale R. Osgood Jr. thanked Ngozi Okafor. \
                Okafor said that Dale Osgood was right.";
    assert_eq!(
        groups(&text.into()),
        ["Osgood = Dale R. Osgood Jr. = Dale Osgood", "Ngozi Okafor = Okafor"]
    );
}

#[test]
fn a_shared_surname_means_whoever_was_last_named() {
    let text = "Anna Kolb spoke first. Kolb said no. Then Peter Kolb spoke. Kolb said yes.";
    assert_eq!(groups(&text.into()), ["Anna Kolb = Kolb", "Peter Kolb = Kolb"]);
}

#[test]
fn a_surname_may_be_a_function_word() {
    let text = "Prime Minister Theresa May spoke. Mrs May said no.";
    assert_eq!(groups(&text.into()), ["Theresa May = May"]);
}

#[test]
fn an_organization_goes_by_its_initials_or_first_word() {
    let text = "The Corrow Transport Authority sued Brannock Oil Corp. over a spill. \
                The CTA said that Brannock had not paid.";
    assert_eq!(
        groups(&text.into()),
        ["Corrow Transport Authority = CTA", "Brannock Oil Corp. = Brannock"]
    );
}

#[test]
fn a_country_is_one_however_it_is_written() {
    let text = "The U.S. wrote to Britain. The United States told the UK that the US would wait.";
    assert_eq!(groups(&text.into()), ["U.S. = United States = US", "Britain = UK"]);
}

#[test]
fn a_person_and_a_place_of_one_name_stay_apart() {
    let text = "AUSTIN (AP) -- Coach Maria Austin said that she would resign.";
    assert_eq!(groups(&text.into()), ["AUSTIN", "AP", "Maria Austin"]);
}

#[test]
fn the_headline_shares_the_bodys_ids() {
    let text = "Ngozi Okafor resigned on Monday. She will stay in Lagos after Monday.";
    let input = Input { headline: Some("OKAFOR RESIGNS".into()), ..text.into() };
    assert_eq!(groups(&input), ["Ngozi Okafor = OKAFOR", "Monday = Monday", "Lagos"]);
}

//! The arguments of a call, cut from one string, so that any plain article is a seed.

use gistmark::Input;

/// `¦H` starts a headline, `¦D` a date, `¦Q` a query, `¦K` a known article and `¦A` another article.
pub struct Request<'a> {
    /// At least one.
    pub articles: Vec<Input<'a>>,
    /// Those already read.
    pub known: Vec<Input<'a>>,
    /// Empty for none.
    pub query: &'a str,
}

impl<'a> From<&'a str> for Request<'a> {
    fn from(text: &'a str) -> Self {
        let mut fields = text.split('¦');
        let mut article = Input::from(fields.next().unwrap_or(""));
        let (mut articles, mut known, mut query) = (Vec::new(), Vec::new(), "");
        for field in fields {
            match field.split_at_checked(1) {
                Some(("H", headline)) => article.headline = Some(headline.into()),
                Some(("D", date)) => article.date = Some(date.into()),
                Some(("Q", words)) => query = words,
                Some(("K", text)) => known.push(text.into()),
                Some(("A", text)) => articles.push(std::mem::replace(&mut article, text.into())),
                _ => {}
            }
        }
        articles.push(article);
        Self { articles, known, query }
    }
}

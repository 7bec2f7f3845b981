//! An author's words, in as many languages as the script gives.

/// Written `"Cards slide" ru "Карты скользят"`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Translated<T = String> {
    /// What stands first. It serves every language that has no text of its own.
    pub original: T,
    /// Each with its language's code.
    pub translations: Vec<(String, T)>,
}

impl<T> Translated<T> {
    pub fn untranslated(original: T) -> Self {
        Self {
            original,
            translations: Vec::new(),
        }
    }

    pub fn in_language(&self, code: &str) -> &T {
        self.translations
            .iter()
            .find(|(own, _)| own == code)
            .map_or(&self.original, |(_, text)| text)
    }

    /// The original, then the translations.
    pub fn all(&self) -> impl Iterator<Item = &T> {
        [&self.original]
            .into_iter()
            .chain(self.translations.iter().map(|(_, text)| text))
    }

    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Translated<U> {
        let Ok(converted) = self.try_map(|text| Ok::<_, std::convert::Infallible>(convert(text)));
        converted
    }

    pub fn try_map<U, E>(
        &self,
        mut convert: impl FnMut(&T) -> Result<U, E>,
    ) -> Result<Translated<U>, E> {
        let original = convert(&self.original)?;
        let translations = self
            .translations
            .iter()
            .map(|(code, text)| Ok((code.clone(), convert(text)?)));
        Ok(Translated {
            original,
            translations: translations.collect::<Result<_, E>>()?,
        })
    }
}

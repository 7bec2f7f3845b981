//! Something to tell a person, as a kind and its facts.

use heck::ToSnakeCase;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::source::Span;
use super::translated::Translated;

/// Declares an enum of things to tell. The build fails unless every catalogue in `src/words/` has
/// an entry `Enum-Variant` for each, which uses no variable but the variant's fields.
macro_rules! messages {
    ($($(#[$about:meta])* $visibility:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident $({ $($(#[$remark:meta])* $field:ident: $type:ty),* $(,)? })?),* $(,)?
    })+) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$note])* $variant $({ $($(#[$remark])* $field: $type),* })?),*
        }

        impl From<&$name> for $crate::diagnostic::Message {
            fn from(message: &$name) -> Self {
                match message {
                    $($name::$variant $({ $($field),* })? => Self::new(
                        concat!(stringify!($name), "-", stringify!($variant)),
                        vec![$($((stringify!($field), $crate::diagnostic::ToValue::to_value($field))),*)?],
                    )),*
                }
            }
        }

        impl From<$name> for $crate::diagnostic::Message {
            fn from(message: $name) -> Self {
                Self::from(&message)
            }
        }

        impl $crate::diagnostic::ToValue for $name {
            fn to_value(&self) -> $crate::diagnostic::Value {
                $crate::diagnostic::Value::Message(self.into())
            }
        }
    )+};
}

pub(crate) use messages;

/// A variant of any enum that [`messages!`] declared. In JSON it is an object: its `kind`, and its
/// fields.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message(Box<Content>);

#[derive(Clone, Debug, PartialEq)]
struct Content {
    id: &'static str,
    fields: Vec<(&'static str, Value)>,
}

impl Message {
    /// Only [`messages!`] and the table of words call this, so that no message escapes the check of
    /// the catalogues.
    #[inline(never)]
    pub fn new(id: &'static str, fields: Vec<(&'static str, Value)>) -> Self {
        Self(Box::new(Content { id, fields }))
    }

    /// `Enum-Variant`.
    pub fn id(&self) -> &'static str {
        self.0.id
    }

    pub fn variant(&self) -> &'static str {
        self.id()
            .split_once('-')
            .map_or(self.id(), |(_, variant)| variant)
    }

    pub fn fields(&self) -> &[(&'static str, Value)] {
        &self.0.fields
    }
}

/// A fact in a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Absent,
    Flag(bool),
    Number(i128),
    /// A number that stands for something. People are told its `words`; JSON has the number, and
    /// the label beside it.
    Named {
        number: i64,
        label: Box<str>,
        words: Message,
    },
    Decimal(Decimal),
    /// The same in every language: a name, a square, a path, a piece of a script.
    Text(String),
    Translated(Box<Translated>),
    /// Counted from 0.
    Seat(u8),
    /// It is told as `file:line`.
    Place(Span),
    Message(Message),
    List(Vec<Value>),
}

impl Value {
    fn label(&self) -> Option<&str> {
        match self {
            Self::Named { label, .. } => Some(label),
            _ => None,
        }
    }
}

/// A number to be shown with so many places after the language's decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decimal {
    pub value: f64,
    pub places: usize,
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

macro_rules! to_value {
    ($($($type:ty),+ => $convert:expr;)+) => {$($(
        impl ToValue for $type {
            // A copy in every message would only slow the build.
            #[inline(never)]
            fn to_value(&self) -> Value {
                let convert: fn(&$type) -> Value = $convert;
                convert(self)
            }
        }
    )+)+};
}

to_value! {
    u8, u16, u32, u64, usize, i16, i32, i64 => |&number| Value::Number(number as i128);
    bool => |&flag| Value::Flag(flag);
    Decimal => |&decimal| Value::Decimal(decimal);
    char, str, String => |text| Value::Text(text.to_string());
    Translated => |text| Value::Translated(text.clone().into());
    Span => |span| Value::Place(span.clone());
    Message => |message| Value::Message(message.clone());
    Value => Value::clone;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Box<T> {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Absent, T::to_value)
    }
}

impl<T: ToValue> ToValue for Vec<T> {
    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("kind", &self.variant().to_snake_case())?;
        for (name, value) in self.fields() {
            object.serialize_entry(name, value)?;
            match value {
                Value::Named { label, .. } => object.serialize_entry("label", label)?,
                Value::List(values) if values.iter().any(|value| value.label().is_some()) => {
                    let labels: Vec<_> = values.iter().map(Value::label).collect();
                    object.serialize_entry("labels", &labels)?;
                }
                _ => {}
            }
        }
        object.end()
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Absent => serializer.serialize_none(),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Named { number, .. } => number.serialize(serializer),
            Self::Decimal(decimal) => decimal.value.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Translated(text) => text.original.serialize(serializer),
            Self::Seat(seat) => (seat + 1).serialize(serializer),
            Self::Place(span) => span.serialize(serializer),
            Self::Message(message) => message.serialize(serializer),
            Self::List(values) => values.serialize(serializer),
        }
    }
}

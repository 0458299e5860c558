//! Deserializes a JSON-like JavaScript value, with an error that says nothing.
//!
//! serde-wasm-bindgen's deserializer describes the value that it did not expect. Callers replace
//! that message anyway, and it would bring Rust's formatting of floats into the module.

use std::fmt;

use js_sys::{Array, Object};
use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};

/// A value to deserialize.
pub struct Json(pub JsValue);

/// The value has not the shape that was asked for.
#[derive(Debug)]
pub struct Mismatch;

type Result<T> = std::result::Result<T, Mismatch>;

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value of the wrong shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_message: T) -> Self {
        Self
    }
}

impl IntoDeserializer<'_, Mismatch> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl Json {
    fn items(self) -> Result<impl Iterator<Item = Self>> {
        Ok(self.0.dyn_into::<Array>().map_err(|_| Mismatch)?.into_iter().map(Self))
    }

    fn entries(self) -> Result<impl Iterator<Item = (Self, Self)>> {
        let entries = Object::entries(Object::try_from(&self.0).ok_or(Mismatch)?);
        let pairs = entries.into_iter().map(Array::unchecked_from_js);
        Ok(pairs.map(|pair| (Self(pair.get(0)), Self(pair.get(1)))))
    }

    fn text(self) -> Result<String> {
        self.0.as_string().ok_or(Mismatch)
    }
}

/// Declares methods that each read their type as another one does.
macro_rules! read_as {
    ($($target:ident: $($method:ident($($ignored:ty),*))+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Result<V::Value> {
            self.$target(visitor)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Json {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0.as_f64() {
            Some(number) if number as i64 as f64 == number => visitor.visit_i64(number as i64),
            Some(number) => visitor.visit_f64(number),
            None if self.0.is_null_or_undefined() => visitor.visit_unit(),
            None if self.0.is_string() => self.deserialize_string(visitor),
            None if self.0.is_array() => self.deserialize_seq(visitor),
            None if self.0.is_object() => self.deserialize_map(visitor),
            None => self.deserialize_bool(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or(Mismatch)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let whole = self.0.as_f64().filter(|&number| f64::from(number as u32) == number);
        visitor.visit_u32(whole.ok_or(Mismatch)? as u32)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(SeqDeserializer::new(self.items()?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(MapDeserializer::new(self.entries()?))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(StrDeserializer::new(&self.text()?))
    }

    /// An unknown field is not read at all, so it may be as deep or as circular as it likes.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    read_as! {
        deserialize_f64: deserialize_f32();
        deserialize_u32: deserialize_u8() deserialize_u16();
        deserialize_string: deserialize_str() deserialize_identifier();
        deserialize_seq: deserialize_tuple(usize);
        deserialize_map: deserialize_struct(&'static str, &'static [&'static str]);
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u64 char bytes byte_buf unit unit_struct newtype_struct tuple_struct
    }
}

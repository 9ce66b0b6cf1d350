//! Reads our own data by way of a parsed tree. serde_json's direct way is compiled afresh, with its messages, for
//! every type, and that costs the web build over 20 KB.

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::Value;
use std::fmt;

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Tree(&serde_json::from_str(text).ok()?)).ok()
}

pub fn write(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

#[derive(Debug)]
struct Misfit;

impl fmt::Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the data has another shape")
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected<'_>, _: &dyn Expected) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self
    }

    #[inline(always)]
    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self
    }

    #[inline(always)]
    fn missing_field(_: &str) -> Self {
        Self
    }

    #[inline(always)]
    fn duplicate_field(_: &str) -> Self {
        Self
    }
}

type Read<T> = Result<T, Misfit>;

struct Tree<'a>(&'a Value);

struct Items<'a>(std::slice::Iter<'a, Value>);

struct Fields<'a>(serde_json::map::Iter<'a>, &'a Value);

struct Variant<'a>(&'a str, &'a Value);

macro_rules! each {
    ($($method:ident)*: |$value:ident, $visitor:ident| $read:expr) => {
        $(fn $method<V: Visitor<'a>>(self, $visitor: V) -> Read<V::Value> {
            let $value = self.0;
            $read
        })*
    };
}

impl<'a> de::Deserializer<'a> for Tree<'a> {
    type Error = Misfit;

    each!(deserialize_any: |_value, _visitor| Err(Misfit));
    each!(deserialize_ignored_any: |_value, visitor| visitor.visit_unit());
    each!(deserialize_bool: |value, visitor| visitor.visit_bool(value.as_bool().ok_or(Misfit)?));
    each!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64:
        |value, visitor| visitor.visit_i64(value.as_i64().ok_or(Misfit)?));
    each!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64:
        |value, visitor| visitor.visit_u64(value.as_u64().ok_or(Misfit)?));
    each!(deserialize_str deserialize_string: |value, visitor| visitor.visit_str(value.as_str().ok_or(Misfit)?));
    each!(deserialize_option:
        |value, visitor| if value.is_null() { visitor.visit_none() } else { visitor.visit_some(Tree(value)) });
    each!(deserialize_seq: |value, visitor| visitor.visit_seq(Items(value.as_array().ok_or(Misfit)?.iter())));
    each!(deserialize_map: |value, visitor| visitor.visit_map(Fields(value.as_object().ok_or(Misfit)?.iter(), value)));

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Items(self.0.as_array().filter(|items| items.len() == length).ok_or(Misfit)?.iter()))
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(Variant::of(self.0).ok_or(Misfit)?)
    }

    serde::forward_to_deserialize_any! { <W: Visitor<'a>> f32 f64 char bytes byte_buf unit unit_struct tuple_struct identifier }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Tree(item))).transpose()
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(Tree(self.1))
    }
}

impl<'a> Variant<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        match value {
            Value::String(name) => Some(Self(name, &Value::Null)),
            _ => value.as_object().filter(|it| it.len() == 1)?.iter().next().map(|(name, content)| Self(name, content)),
        }
    }
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Misfit;
    type Variant = Tree<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Tree<'a>)> {
        Ok((seed.deserialize(BorrowedStrDeserializer::new(self.0))?, Tree(self.1)))
    }
}

impl<'a> de::VariantAccess<'a> for Tree<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(Misfit)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_map(self, visitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    enum Shape {
        Dot,
        Line([i8; 2]),
        Named { name: Option<String> },
    }

    #[test]
    fn it_reads_and_refuses_what_serde_json_does() {
        let texts = [
            r#"["Dot",{"Line":[-128,127]},{"Named":{"name":"\uac00","later":[1.5]}},{"Named":{}}]"#,
            r#"[{"Line":[0,128]}]"#,
            r#"[{"Line":[0,1,2]}]"#,
            r#"[{"Line":[0,1.0]}]"#,
            r#"[{"Dot":1}]"#,
            r#"["Line"]"#,
            r#"["Square"]"#,
            r#"[{"Named":{"name":7}}]"#,
            r#"["Dot"] x"#,
        ];
        for (index, text) in texts.into_iter().enumerate() {
            assert_eq!(read::<Vec<Shape>>(text), serde_json::from_str(text).ok(), "{text}");
            assert_eq!(read::<Vec<Shape>>(text).is_some(), index == 0, "{text}");
        }
    }
}

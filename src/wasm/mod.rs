//! The binding: values in and out, UTF-16 offsets and error codes. `js/binding` is its other half.
//!
//! Options and stored JSON cross through serde. Texts, and the results that grow with them, do
//! not: JavaScript writes texts straight into this module's memory and reads results off a tape.

mod engine;
mod inbox;
mod jobs;
mod json;
mod offsets;
mod options;
mod results;
mod tape;

pub use engine::Engine;
pub use inbox::Field;
pub use jobs::{Counter, Task};
pub use options::Unit;

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::Error;

/// Thrown as `[code, message, pack]`. Being no `Error`, a refusal cannot be mistaken for a trap.
impl From<Error> for JsValue {
    fn from(Error { code, message, missing_pack }: Error) -> Self {
        let pack = missing_pack.map_or(JsValue::UNDEFINED, JsValue::from);
        js_sys::Array::of3(&code.name().into(), &message.into(), &pack).into()
    }
}

/// Plain objects and nulls, as JSON has, in place of the default `Map` and `undefined`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    // Only a 64-bit integer past 2^53 can fail, and no result holds one.
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

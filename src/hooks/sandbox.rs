//! A Rhai engine that starts with nothing and is given only what a scoring rule needs.

use std::any::Any;

use rhai::{Dynamic, Engine, OptimizationLevel, RhaiNativeFunc, Variant};

use super::limits::{CALLS, ITEMS, NESTING, TEXT_BYTES, VARIABLES};
use super::meter::{self, Fallible};

/// Words that reach outside the hook, run text as code, call by pointer or catch a limit's error.
pub(super) const DISABLED: [&str; 14] = [
    "eval",
    "Fn",
    "call",
    "curry",
    "print",
    "debug",
    "type_of",
    "is_def_var",
    "is_def_fn",
    "is_shared",
    "this",
    "private",
    "try",
    "catch",
];

const VARIABLES_SEARCHED_PER_FUEL: usize = 16;

/// Enough for the deepest hook that the limits allow. Only the pages that are used cost memory.
const LARGE_STACK: usize = 64 << 20;

pub(super) fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(LARGE_STACK, work)
}

/// The engine, with a record of what it offers so that names can be checked when loading.
pub(super) struct Sandbox {
    pub engine: Engine,
    /// Each name with its count of arguments. `a.f(b)` is `f(a, b)`.
    pub functions: Vec<(&'static str, usize)>,
    /// Each name with Rhai's name for the type that has it.
    pub properties: Vec<(&'static str, String)>,
}

impl Sandbox {
    /// With no functions on offer yet.
    pub fn bare() -> Self {
        let mut engine = Engine::new_raw();
        for word in DISABLED {
            engine.disable_symbol(word);
        }
        engine
            // Folding constants can exhaust the memory before a hook has even run.
            .set_optimization_level(OptimizationLevel::None)
            // A function such as `sort(f)` would swallow errors and hide its steps.
            .set_allow_anonymous_fn(false)
            .set_fail_on_invalid_map_property(true)
            .set_fast_operators(true)
            .set_max_expr_depths(NESTING.most, NESTING.most)
            // The way into the first hook counts as a level.
            .set_max_call_levels(CALLS.most + 1)
            .set_max_variables(VARIABLES.most)
            .set_max_array_size(ITEMS.most)
            .set_max_map_size(ITEMS.most)
            .set_max_string_size(TEXT_BYTES.most)
            .on_progress(|_| meter::step().err().map(|_| Dynamic::UNIT));
        #[expect(
            deprecated,
            reason = "Rhai marks the method so only to say that it may change"
        )]
        engine.on_var(|name, newer_variables, context| {
            meter::spend((newer_variables / VARIABLES_SEARCHED_PER_FUEL) as u64)?;
            context
                .scope()
                .get(name)
                .map_or(Ok(()), meter::pay_for)
                .map(|()| None)
        });
        Self {
            engine,
            functions: Vec::new(),
            properties: Vec::new(),
        }
    }

    pub fn function<A: 'static, const N: usize, R: Variant + Clone, const FALLIBLE: bool>(
        &mut self,
        name: &'static str,
        function: impl RhaiNativeFunc<A, N, false, R, FALLIBLE> + 'static,
    ) {
        self.functions.push((name, N));
        self.engine.register_fn(name, function);
    }

    pub fn property<T: Any + Clone>(
        &mut self,
        name: &'static str,
        get: impl Fn(&T) -> Dynamic + 'static,
    ) {
        let owner = self
            .engine
            .map_type_name(std::any::type_name::<T>())
            .to_owned();
        self.properties.push((name, owner));
        self.engine
            .register_get(name, move |owner: &mut T| -> Fallible<Dynamic> {
                let value = get(owner);
                meter::pay_for(&value).map(|()| value)
            });
    }
}

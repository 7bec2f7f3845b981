//! Running hooks on the current thread.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use rhai::{Caches, Dynamic, EvalContext, GlobalRuntimeState, Module, Scope};
use smallvec::SmallVec;

use super::cache::Cache;
use super::failure::type_of;
use super::limits::{CALLS, REASON};
use super::messages::{HookFailure, HookNote, HookSlip};
use super::meter::{self, Fallible, Stop};
use super::sandbox::{Sandbox, on_large_stack};
use super::{ANSWER_KEYS, Answer, Argument, Program, Signature, Value, failure, load};
use crate::diagnostic::{Diagnostic, printable};

/// Games whose hooks one thread keeps ready.
const WORKERS: usize = 8;

thread_local! {
    /// The most recently started comes last.
    static READY: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

struct Worker {
    program: Weak<Program>,
    sandbox: Rc<Sandbox>,
    state: GlobalRuntimeState,
    /// Which function each call means. Rhai's `call_fn` would work that out anew every time.
    resolutions: Caches,
    scope: Scope<'static>,
    answers: Cache,
}

/// Takes over the functions that loading has just parsed, which saves this thread parsing them
/// again.
pub(super) fn adopt(program: &Arc<Program>, functions: Module) {
    READY.with_borrow_mut(|ready| start(ready, program, functions));
}

fn start(ready: &mut Vec<Worker>, program: &Arc<Program>, functions: Module) -> usize {
    ready.retain(|worker| worker.program.strong_count() > 0);
    if ready.len() == WORKERS {
        ready.remove(0);
    }
    let sandbox = Sandbox::of_this_thread();
    let mut state = sandbox.engine.new_global_runtime_state();
    state.lib.push(functions.into());
    let mut resolutions = Caches::new();
    resolutions.push_fn_resolution_cache();
    let program = Arc::downgrade(program);
    ready.push(Worker {
        program,
        sandbox,
        state,
        resolutions,
        scope: Scope::new(),
        answers: Cache::default(),
    });
    ready.len() - 1
}

pub(super) fn call(
    program: &Arc<Program>,
    hook: usize,
    arguments: &[Argument],
) -> Result<Answer, Diagnostic> {
    READY.with_borrow_mut(|ready| {
        let index = match ready
            .iter()
            .rposition(|worker| worker.program.as_ptr() == Arc::as_ptr(program))
        {
            Some(index) => index,
            None => start(
                ready,
                program,
                on_large_stack(|| load::parse_again(program))?,
            ),
        };
        let worker = &mut ready[index];
        worker
            .answers
            .get(hook, arguments)
            .map_or_else(|| worker.answer(program, hook, arguments), Ok)
    })
}

impl Worker {
    fn answer(
        &mut self,
        program: &Program,
        hook: usize,
        arguments: &[Argument],
    ) -> Result<Answer, Diagnostic> {
        let signature = &program.signatures[hook];
        let Signature {
            name,
            parameters,
            span,
            ..
        } = signature;
        if parameters.len() != arguments.len() {
            let most = parameters.len();
            let slip = HookSlip::WrongCount {
                name: name.clone(),
                counts: vec![most],
                most,
                given: arguments.len(),
            };
            return Err(Diagnostic::error(slip).at(span));
        }
        let mut result = self.run(program, name, arguments);
        if meter::read().stop == Some(Stop::LowOnStack) {
            // A hook is pure, so it can simply start again where there is room.
            result = on_large_stack(|| self.run(program, name, arguments));
        }
        let reading = meter::read();
        if let Some(stop) = reading.stop {
            let limit = if let Stop::Past(limit) = stop {
                limit
            } else {
                CALLS
            };
            return Err(limit.refusal().label(span, HookNote::WhileRunning));
        }
        let result =
            result.map_err(|error| failure::explain(*error, program, hook, &self.sandbox))?;
        let (value, reason) = interpret(&result, name).map_err(|refusal| refusal.at(span))?;
        let answer = Answer {
            value,
            reason,
            fuel: reading.fuel,
            look: reading.look,
        };
        self.answers.keep(
            hook,
            arguments,
            reading.look == super::Look::WholeCards,
            &answer,
        );
        Ok(answer)
    }

    fn run(&mut self, program: &Program, name: &str, arguments: &[Argument]) -> Fallible<Dynamic> {
        meter::start(program.step_cost);
        meter::spend(
            arguments
                .iter()
                .map(|argument| argument.size() as u64 / 2)
                .sum(),
        )?;
        let mut values: SmallVec<[Dynamic; 4]> = arguments.iter().map(Argument::to_rhai).collect();
        let mut values: SmallVec<[&mut Dynamic; 4]> = values.iter_mut().collect();
        self.state.level = 0;
        self.scope.clear();
        EvalContext::new(
            &self.sandbox.engine,
            &mut self.state,
            &mut self.resolutions,
            &mut self.scope,
            None,
        )
        .call_fn_raw(name, false, false, &mut values)
    }
}

fn interpret(result: &Dynamic, name: &str) -> Result<(Value, Option<String>), Diagnostic> {
    let refusal = |failure: HookFailure| Diagnostic::error(failure).hint(HookNote::AnswerForms);
    let hook = || name.to_owned();
    if let Ok(number) = result.as_int() {
        return Ok((Value::Number(number), None));
    }
    if let Ok(truth) = result.as_bool() {
        return Ok((Value::Truth(truth), None));
    }
    let map = result.as_map_ref().map_err(|_| match result.is_unit() {
        true => refusal(HookFailure::NoAnswer { hook: hook() }).hint(HookNote::LastValueEmpty),
        false => refusal(HookFailure::WrongAnswer {
            hook: hook(),
            found: type_of(result),
        }),
    })?;
    if let Some(key) = map.keys().find(|key| !ANSWER_KEYS.contains(&key.as_str())) {
        return Err(refusal(HookFailure::UnknownPart {
            hook: hook(),
            key: key.to_string(),
        })
        .suggest(key, ANSWER_KEYS));
    }
    let points = map
        .get("points")
        .ok_or_else(|| refusal(HookFailure::NoPoints { hook: hook() }))?;
    let points = points.as_int().map_err(|_| {
        refusal(HookFailure::WrongPoints {
            hook: hook(),
            found: type_of(points),
        })
    })?;
    let Some(reason) = map.get("reason").filter(|reason| !reason.is_unit()) else {
        return Ok((Value::Number(points), None));
    };
    let text = reason.as_immutable_string_ref();
    let text = text.map_err(|_| {
        refusal(HookFailure::WrongReason {
            hook: hook(),
            found: type_of(reason),
        })
    })?;
    if text.chars().count() > REASON.most {
        return Err(REASON.refusal());
    }
    // A line break would let a reason pass for a line of ours.
    let line = printable(text.replace(['\n', '\u{2028}', '\u{2029}'], " ").trim());
    Ok((
        Value::Number(points),
        Some(line).filter(|line| !line.is_empty()),
    ))
}

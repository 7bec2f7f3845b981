//! Visiting every part of a hook once.
//!
//! Rhai's own walk misses the value after a `break`, and visits the body of `1 | 2 => ...` once for
//! each number, which takes exponential time when such cases are nested.

use rhai::{AST, ASTNode, Expr, FlowControl, Stmt};

/// A statement or an expression comes before its parts.
pub(super) fn walk(body: &AST, visit: impl FnMut(ASTNode)) {
    Walker(visit).block(body.statements());
}

struct Walker<F>(F);

impl<F: FnMut(ASTNode)> Walker<F> {
    fn block(&mut self, statements: &[Stmt]) {
        statements
            .iter()
            .for_each(|statement| self.statement(statement));
    }

    fn expressions<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expr>) {
        expressions
            .into_iter()
            .for_each(|expression| self.expression(expression));
    }

    fn flow(&mut self, flow: &FlowControl) {
        self.expression(&flow.expr);
        self.block(flow.body.statements());
        self.block(flow.branch.statements());
    }

    fn statement(&mut self, statement: &Stmt) {
        self.0(statement.into());
        match statement {
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.flow(flow),
            Stmt::For(each, _) => self.flow(&each.2),
            Stmt::Switch(switch, _) => {
                self.expression(&switch.0);
                self.expressions(
                    switch
                        .1
                        .expressions
                        .iter()
                        .flat_map(|case| [&case.lhs, &case.rhs]),
                );
            }
            Stmt::Var(variable, ..) => self.expression(&variable.1),
            Stmt::Assignment(assignment) => {
                self.expressions([&assignment.1.lhs, &assignment.1.rhs])
            }
            Stmt::FnCall(call, _) => self.expressions(&call.args),
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::Expr(value)
            | Stmt::BreakLoop(Some(value), ..)
            | Stmt::Return(Some(value), ..) => self.expression(value),
            _ => {}
        }
    }

    fn expression(&mut self, expression: &Expr) {
        self.0(expression.into());
        match expression {
            Expr::Stmt(block) => self.block(block.statements()),
            Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => self.expressions(parts),
            Expr::Map(map, _) => self.expressions(map.0.iter().map(|(_, value)| value)),
            Expr::Index(pair, ..) | Expr::Dot(pair, ..) => self.expressions([&pair.lhs, &pair.rhs]),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => {
                self.expressions(parts.iter())
            }
            Expr::FnCall(call, _) | Expr::MethodCall(call, _) => self.expressions(&call.args),
            _ => {}
        }
    }
}

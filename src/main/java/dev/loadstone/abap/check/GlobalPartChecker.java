package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Variable;
import java.util.List;

/** Checks a text that only declares and defines: a library, or a global part of a transformation. */
record GlobalPartChecker(Compilation compilation) {
    void check(SourceUnit part, List<Statement> statements, Scope scope, Variable.Lifetime dataLifetime) {
        Subprogram unused =
                compilation.program().add(new Subprogram(part.where().toString(), part.whereInLoad()));
        CheckContext context = new CheckContext(compilation, part, unused, scope, dataLifetime);
        compilation.procedures().announce(statements, part, scope);
        for (Statement statement : statements) {
            boolean runs = !context.block(List.of(statement)).isEmpty();
            if (runs && !(statement instanceof Statement.Faulty)) {
                String message = statement instanceof Procedure.Method method
                        ? "The method " + method.name() + " is not declared."
                        : "Expected a declaration or a procedure: nothing would ever run this statement.";
                context.report(CheckAborted.fault(statement.at(), message));
            }
        }
    }
}

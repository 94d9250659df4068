package dev.loadstone.service.load;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CheckedCode;
import dev.loadstone.model.check.ImplicitDependencies;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Brings the compiler into the catalog's checks: the problems of an object's ABAP and formulas, and what they need. */
@Component
class RoutineCheck implements ObjectCheck {

    @Override
    public List<Problem> problems(Model model, Definition definition) {
        return codeOf(model, definition)
                .flatMap(code -> code.problems().stream())
                .toList();
    }

    @Override
    public ImplicitDependencies needs(Model model, Definition definition) {
        return codeOf(model, definition)
                .map(CheckedCode::needs)
                .reduce(ImplicitDependencies.NONE, ImplicitDependencies::and);
    }

    private static Stream<CheckedCode> codeOf(Model model, Definition definition) {
        return AbapCompiler.check(definition, model, DtpDefinition.Buffering.AUTO).stream();
    }
}

package dev.loadstone.load;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CheckedCode;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Field;
import dev.loadstone.model.LibraryDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.Problem;
import dev.loadstone.model.SourceDefinition;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.check.Needs;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.plan.TransformationPlanner;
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
    public Needs needs(Model model, Definition definition) {
        return codeOf(model, definition).map(CheckedCode::needs).reduce(Needs.NONE, Needs::and);
    }

    private static Stream<CheckedCode> codeOf(Model model, Definition definition) {
        if (definition instanceof LibraryDefinition library) {
            return Stream.of(AbapCompiler.checkLibrary(library, model));
        }
        if (definition instanceof SourceDefinition source && !source.exit().isBlank()) {
            return Stream.of(AbapCompiler.checkExit(source, model));
        }
        if (definition instanceof TransformationDefinition transformation) {
            return Stream.ofNullable(
                            TransformationPlanner.plan(model, transformation).draft())
                    .map(plan -> AbapCompiler.compile(plan, model, DtpDefinition.Buffering.AUTO)
                            .code());
        }
        return definition instanceof DtpDefinition dtp ? filterRoutines(model, dtp) : Stream.of();
    }

    private static Stream<CheckedCode> filterRoutines(Model model, DtpDefinition dtp) {
        List<Field> fields = model.find(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()))
                .flatMap(transformation -> model.extractedFields(((TransformationDefinition) transformation).source()))
                .orElse(List.of());
        return fields.stream()
                .flatMap(field -> dtp.filter().get(field.name()) instanceof DtpDefinition.RoutineFilter routine
                        ? Stream.of(AbapCompiler.compileFilter(dtp.name(), field, routine.code(), model)
                                .code())
                        : Stream.of());
    }
}

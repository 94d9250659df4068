package dev.loadstone.service.load;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CheckedCode;
import dev.loadstone.model.check.ImplicitDependencies;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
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
        return switch (definition) {
            case LibraryDefinition library -> Stream.of(AbapCompiler.checkLibrary(library, model));
            case SourceDefinition source ->
                source.exit().isBlank() ? Stream.of() : Stream.of(AbapCompiler.checkExit(source, model));
            case TransformationDefinition transformation ->
                Stream.ofNullable(TransformationPlanner.plan(model, transformation)
                                .draft())
                        .map(plan -> AbapCompiler.compile(plan, model, DtpDefinition.Buffering.AUTO)
                                .code());
            case DtpDefinition dtp -> filterRoutines(model, dtp);
            case ConnectionDefinition ignored -> Stream.of();
            case StoreDefinition ignored -> Stream.of();
            case ChainDefinition ignored -> Stream.of();
        };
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

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the classes that an area names, and finds the code that fills it. */
record AreaChecker(Compilation compilation, AreaDefinition area) {

    private static final Position NOWHERE = new Position(0, 0);
    private static final ClassType BUILDER = new ClassType("IF_SHM_BUILD_INSTANCE", null, List.of(), true);

    void check() {
        String name = AreaClasses.className(area.name());
        Stream.concat(compilation.model().all(LibraryDefinition.class).stream(), StandardLibrary.all().stream())
                .filter(library -> LibraryTexts.namesIn(library).stream()
                        .anyMatch(defined -> defined.text().equals(name)))
                .forEach(library -> report(
                        Place.NAME,
                        "The library " + library.name() + " defines " + name + " too. The area brings that class."));
        compilation.libraries().open(name);
        ClassSymbol root = find(Place.ROOT, area.root());
        if (root != null && !root.is(Modifier.SHARED)) {
            report(Place.ROOT, root + " must be a class that is SHARED MEMORY ENABLED.");
        }
        Name named = area.builder();
        ClassSymbol builder = named == null ? null : find(Place.BUILDER, named);
        if (builder != null
                && (builder.is(Modifier.INTERFACE) || !builder.type().isA(BUILDER))) {
            report(Place.BUILDER, builder + " must be a class that implements IF_SHM_BUILD_INSTANCE.");
        } else if (builder != null) {
            useBuilder(builder, name);
        } else if (root != null && named == null) {
            // Any of them may be the one that fills it.
            root.members().values().stream()
                    .flatMap(member -> Stream.ofNullable(member.method()))
                    .forEach(method -> compilation.procedures().use(root.implementationOf(method)));
        }
    }

    private void useBuilder(ClassSymbol builder, String areaClass) {
        Callable build = builder.method(BUILDER.name() + "~BUILD");
        ClassSymbol own = compilation.classes().find(areaClass);
        if (build != null && !build.isImplemented() && compilation.isSound()) {
            report(Place.BUILDER, builder + " has no implementation of IF_SHM_BUILD_INSTANCE~BUILD.");
        } else if (own != null && own.isComplete()) {
            compilation.areas().siteOf(own);
        }
    }

    /** Null if it is unknown, which is reported, or faulty, which its library reports. */
    private @Nullable ClassSymbol find(Place where, Name name) {
        try {
            return compilation.classes().require(new Identifier(NOWHERE, AreaClasses.className(name)));
        } catch (CheckAborted rejected) {
            CodeProblem problem = rejected.problem();
            if (problem != null) {
                compilation.report(part(where), problem);
            }
            return null;
        }
    }

    private void report(Place where, String message) {
        compilation.report(part(where), CodeProblem.syntax(NOWHERE, message));
    }

    private SourceUnit part(Place where) {
        return new SourceUnit(SourceUnit.Origin.OWN, area.name().toString(), where);
    }
}

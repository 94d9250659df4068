package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.model.definition.LibraryDefinition;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the procedures of a library that another library defines too. */
record LibraryClashes(Compilation compilation) {
    void report(LibraryDefinition library, SourceUnit part) {
        Set<String> procedures = SyntaxTrees.all(LibraryTexts.parsed(library).statements(), Procedure.class).stream()
                .map(procedure -> procedure.name().text())
                .collect(Collectors.toSet());
        LibraryIndex index = LibraryIndex.of(compilation.model());
        for (Identifier name : LibraryTexts.namesIn(library)) {
            if (procedures.contains(name.text())) {
                index.definersOf(name.text()).stream()
                        .filter(other -> other.compareTo(library.name()) != 0)
                        .forEach(other -> compilation.report(
                                part,
                                CodeProblem.syntax(
                                        name.at(), name + " is also defined in the library " + other + ".")));
            }
        }
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.parse.AbapSyntax;
import dev.loadstone.model.definition.LibraryDefinition;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the procedures of a library that another library defines too. */
record LibraryClashes(Compilation compilation) {
    void report(LibraryDefinition library, SourceUnit part) {
        List<String> procedures =
                SyntaxTrees.all(AbapSyntax.parse(library.code()).statements(), Procedure.class).stream()
                        .map(procedure -> procedure.name().text())
                        .toList();
        for (LibraryDefinition other : compilation.model().all(LibraryDefinition.class)) {
            Set<String> taken = other.name().compareTo(library.name()) == 0
                    ? Set.of()
                    : compilation.libraries().namesOffered(other).stream()
                            .map(Identifier::text)
                            .collect(Collectors.toSet());
            Libraries.namesIn(library).stream()
                    .filter(name -> taken.contains(name.text()) && procedures.contains(name.text()))
                    .forEach(name -> compilation.report(
                            part,
                            CodeProblem.syntax(
                                    name.at(), name + " is also defined in the library " + other.name() + ".")));
        }
    }
}

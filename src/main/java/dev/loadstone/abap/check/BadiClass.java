package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapSyntax;
import java.util.ArrayList;
import java.util.List;

/** The whole class with which a source system implements its BAdI for exits. */
final class BadiClass {
    static final String INTERFACE = "IF_EX_RSU5_SAPI_BADI";
    static final String FOR_ROWS = INTERFACE + "~DATA_TRANSFORM";
    private static final String FOR_HIERARCHIES = INTERFACE + "~HIER_TRANSFORM";

    /** The names are those of the exit's parameters. */
    private static final String CALL = "NEW %s( )->" + FOR_ROWS + "( EXPORTING i_datasource = i_datasource"
            + " i_updmode = i_updmode i_t_select = i_t_select[] i_t_fields = i_t_fields[]"
            + " CHANGING c_t_data = c_t_data[] c_t_messages = c_t_messages[] ).";

    private BadiClass() {}

    /** No source has hierarchies, so that method is never called, and loses its statements. */
    static Statement withoutHierarchies(Procedure.ClassImplementation implementation) {
        return new Procedure.ClassImplementation(
                implementation.at(),
                implementation.name(),
                implementation.members().stream()
                        .map(member -> member instanceof Procedure.Method method
                                        && method.name().text().equals(FOR_HIERARCHIES)
                                ? new Procedure.Method(method.at(), method.name(), List.of())
                                : member)
                        .toList());
    }

    /** An exit that has no statements of its own calls each such class, as SAP calls each active implementation. */
    static List<Statement> called(List<Statement> exit) {
        if (exit.stream().anyMatch(Statement.Executable.class::isInstance)) {
            return exit;
        }
        List<Statement> statements = new ArrayList<>(exit);
        for (Procedure.ClassDefinition definition : SyntaxTrees.all(exit, Procedure.ClassDefinition.class)) {
            if (SyntaxTrees.all(definition, Declaration.Interfaces.class).stream()
                    .anyMatch(implemented -> implemented.name().text().equals(INTERFACE))) {
                String call = "\n".repeat(definition.at().line() - 1) + CALL.formatted(definition.name());
                statements.addAll(AbapSyntax.parse(call).statements());
            }
        }
        return statements;
    }
}

package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.type.Type;
import org.jspecify.annotations.Nullable;

/** What a query needs from the ABAP around it. A method that meets a fault throws what {@link #fault} gives. */
public interface HostScope {
    BwTable table(Identifier name);

    boolean isVariable(String name);

    /** Checks ABAP data that the query reads. */
    HostValue value(Expression expression);

    /** Checks the table after IN. */
    HostValue ranges(Expression expression);

    /** Checks the internal table after FROM. */
    HostValue source(Expression expression);

    /** Null while the code is checked, when the texts of dynamic clauses are not known. */
    @Nullable
    ClauseTexts clauses();

    RuntimeException fault(CodeProblem problem);

    /**
     * ABAP data in a query.
     *
     * @param number tells it apart from the others of its statement
     * @param type of a ranges table, that of its bounds; of a table after FROM, the table's
     * @param constant its value, if the compiler knows it
     */
    record HostValue(int number, Type type, @Nullable Object constant) {}
}

package dev.loadstone.abap.ast;

import java.util.List;

/** A statement, with chains expanded and blocks nested. Statements without effect ({@code ...}, REPORT) are left out. */
public sealed interface Statement extends Node
        permits Declaration,
                DataStatement,
                FlowStatement,
                TableStatement,
                TextStatement,
                CallStatement,
                Procedure,
                SelectStatement,
                Statement.Faulty {

    /**
     * A statement whose problem has been reported already.
     *
     * @param declared the variables, types, field symbols or procedures that it probably declares: using them is no
     *     further problem
     * @param body the statements inside it, if it opens a block
     */
    record Faulty(Position at, List<Identifier> declared, List<Statement> body) implements Statement {}
}

package dev.loadstone.abap.ast;

import java.util.List;

/** A statement, with chains expanded and blocks nested. Statements without effect ({@code ...}, REPORT) are left out. */
public sealed interface Statement extends Node permits Declaration, Procedure, Statement.Executable, Statement.Faulty {
    /** Does something when it runs, where the others declare or define. */
    sealed interface Executable extends Statement
            permits DataStatement, FlowStatement, TableStatement, TextStatement, CallStatement, SelectStatement {}

    /**
     * A statement whose problem has been reported already.
     *
     * @param declared the variables, types, field symbols or procedures that it probably declares: using them is no
     *     further problem
     * @param body the statements inside it, if it opens a block
     */
    record Faulty(Position at, List<Identifier> declared, List<Statement> body) implements Statement {}
}

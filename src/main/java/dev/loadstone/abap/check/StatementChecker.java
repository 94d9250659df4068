package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.type.Generic;
import java.util.ArrayList;
import java.util.List;

/** Checks statements one by one, so that a fault in one does not hide those of the others. */
record StatementChecker(CheckContext context) {
    List<Step> block(List<Statement> statements) {
        List<Step> steps = new ArrayList<>();
        for (Statement statement : statements) {
            List<Step> checked = context.attempt(() -> check(statement), List.of());
            if (!checked.isEmpty()) {
                context.countStatement(statement.at());
                steps.add(new Step.At(statement.at().line(), checked));
            } else if (!(statement instanceof Procedure)) {
                declareLeftOver(statement);
            }
            if (context.compilation().listsAllNeeds() && statement instanceof Statement.Executable) {
                new HiddenNeeds(context).report(statement);
            }
        }
        return steps;
    }

    /** Declares the inline declarations that a fault kept the checker from reaching. */
    void declareLeftOver(Object head) {
        DeclarationChecker declarations = new DeclarationChecker(context);
        SyntaxTrees.inHead(head, Expression.InlineData.class)
                .forEach(inline -> declarations.declareUnknown(inline.name()));
        SyntaxTrees.inHead(head, Expression.InlineFieldSymbol.class)
                .forEach(inline -> declarations.declareUnknown(inline.name()));
    }

    private List<Step> check(Statement statement) {
        return switch (statement) {
            case Declaration declaration -> {
                new DeclarationChecker(context).declare(declaration);
                yield List.of();
            }
            case DataStatement data -> new DataChecker(context).check(data);
            case FlowStatement flow -> new FlowChecker(context).check(flow);
            case TableStatement table -> new TableChecker(context).check(table);
            case TextStatement text -> new TextChecker(context).check(text);
            case CallStatement call -> new CallChecker(context).check(call);
            case SelectStatement select -> new SelectChecker(context).check(select);
            case Procedure procedure -> new DefinitionChecker(context).define(procedure);
            case Statement.Faulty faulty -> faulty(faulty);
        };
    }

    private List<Step> faulty(Statement.Faulty faulty) {
        for (Identifier name : faulty.declared()) {
            new DeclarationChecker(context).declareUnknown(name.text());
            if (!context.declarationScope().declaresType(name.text())) {
                context.declarationScope().putType(name.text(), Generic.UNKNOWN);
            }
            context.compilation().procedures().noteFaulty(name.text());
        }
        return context.faultyBody(faulty.body());
    }
}

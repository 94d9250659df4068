package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.parse.AbapParser.AreaHandleContext;
import dev.loadstone.abap.parse.AbapParser.ChainContext;
import org.jspecify.annotations.Nullable;

/** Reads the addition AREA HANDLE. */
final class AreaHandles {

    private AreaHandles() {}

    static Statement around(Statement creation, ChainContext reference, @Nullable AreaHandleContext addition) {
        return addition == null
                ? creation
                : new CallStatement.CreateInArea(
                        creation.at(),
                        creation,
                        ExpressionBuilder.of(reference),
                        ExpressionBuilder.of(addition.chain()));
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Bytes;
import dev.loadstone.abap.runtime.text.Needle;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import java.util.List;

/** Checks the statements IN BYTE MODE. */
record ByteChecker(CheckContext context) {

    void check(TextStatement statement, List<Step> steps) {
        switch (statement) {
            case TextStatement.Concatenate concatenate
            when !concatenate.linesOf() -> {
                Expression between = concatenate.separator();
                Value joined = context.hold(
                        ValueChecker.joined(
                                concatenate.sources().stream().map(this::read).toList(),
                                between == null ? Calls.string("") : read(between)),
                        steps);
                steps.add(context.setSubrc(0));
                store(concatenate.target(), joined, 4, steps);
            }
            case TextStatement.Shift shift
            when shift.upTo() == null -> {
                Value target = context.repeatable(context.targets().place(shift.target()), steps);
                Value shifted = Calls.function(
                        Bytes.class,
                        "shift",
                        Scalar.STRING,
                        read(shift.target()),
                        context.values().integer(shift.places(), 1),
                        Calls.flag(shift.direction().isLeft()),
                        Calls.flag(shift.direction().isCircular()));
                steps.add(Operands.assign(target, bytes(shifted), shift.at()));
            }
            case TextStatement.ReplaceSection replace -> {
                Value replaced = context.hold(
                        TextChecker.changed(
                                "replaceSection",
                                read(replace.target()),
                                context.values().integer(replace.offset(), 0),
                                context.values().length(replace.length()),
                                read(replace.replacement())),
                        steps);
                steps.add(context.setSubrc(0));
                store(replace.target(), replaced, 2, steps);
            }
            case TextStatement.Find find
            when !find.match().regex() && !find.match().inTable() -> {
                Value needle = Calls.function(
                        Needle.class,
                        "substring",
                        new Internal(Needle.class),
                        read(find.match().pattern()),
                        Calls.FALSE);
                new FindChecker(context).find(find, needle, read(find.text()), steps);
            }

            case TextStatement.Concatenate ignored -> throw unsupported(statement);
            case TextStatement.Split ignored -> throw unsupported(statement);
            case TextStatement.Shift ignored -> throw unsupported(statement);
            case TextStatement.ShiftDeleting ignored -> throw unsupported(statement);
            case TextStatement.Condense ignored -> throw unsupported(statement);
            case TextStatement.TranslateCase ignored -> throw unsupported(statement);
            case TextStatement.TranslateUsing ignored -> throw unsupported(statement);
            case TextStatement.Overlay ignored -> throw unsupported(statement);
            case TextStatement.Unpack ignored -> throw unsupported(statement);
            case TextStatement.Pack ignored -> throw unsupported(statement);
            case TextStatement.Searching ignored -> throw unsupported(statement);
            case TextStatement.Writing ignored -> throw unsupported(statement);
            case TextStatement.InByteMode ignored -> throw unsupported(statement);
        }
    }

    private static CheckAborted unsupported(TextStatement statement) {
        return CheckAborted.unsupported(statement.at(), "This form of the statement IN BYTE MODE");
    }

    private Value read(Expression expression) {
        return Calls.function(
                Bytes.class,
                "asCharacters",
                Scalar.STRING,
                Operands.convert(requireBytes(context.values().read(expression), expression.at()), Scalar.XSTRING));
    }

    private void store(Expression named, Value characters, int codeIfCut, List<Step> steps) {
        Value target =
                context.repeatable(requireBytes(context.targets().place(named, Scalar.XSTRING), named.at()), steps);
        steps.add(TextChecker.storeNotingCut(target, bytes(characters), codeIfCut, named.at()));
    }

    private static Value bytes(Value characters) {
        return Calls.function(Bytes.class, "ofCharacters", Scalar.XSTRING, characters);
    }

    private static Value requireBytes(Value value, Position at) {
        if (!Generic.XSEQUENCE.admits(value.type())) {
            throw CheckAborted.expected(at, "type x or xstring IN BYTE MODE", value.type());
        }
        return value;
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Bytes;
import dev.loadstone.abap.runtime.text.Matches;
import dev.loadstone.abap.runtime.text.Needle;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Checks the statements IN BYTE MODE. */
record ByteChecker(CheckContext context) {
    private static final TableType STRINGS = TableType.standard(Scalar.STRING);

    void check(TextStatement statement, List<Step> steps) {
        switch (statement) {
            case TextStatement.Concatenate concatenate -> concatenate(concatenate, steps);
            case TextStatement.Split split -> split(split, steps);
            case TextStatement.Shift shift -> change(shift.target(), steps, bytes -> shifted(shift, bytes));
            case TextStatement.ShiftDeleting shift ->
                change(
                        shift.target(),
                        steps,
                        bytes -> Calls.function(
                                Bytes.class,
                                "shiftDeleting",
                                Scalar.STRING,
                                bytes,
                                read(shift.mask()),
                                Calls.flag(shift.leading())));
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
            case TextStatement.Find find -> {
                Value searched = find.match().inTable() ? lines(find.text()) : read(find.text());
                new FindChecker(context).find(find, needle(find.match()), searched, steps);
            }
            case TextStatement.Replace replace -> replace(replace, steps);
            case TextStatement.Search ignored -> throw unsupported(statement);
            case TextStatement.ReplaceInto ignored -> throw unsupported(statement);
            case TextStatement.Condense ignored -> throw unsupported(statement);
            case TextStatement.TranslateCase ignored -> throw unsupported(statement);
            case TextStatement.TranslateUsing ignored -> throw unsupported(statement);
            case TextStatement.Overlay ignored -> throw unsupported(statement);
            case TextStatement.Unpack ignored -> throw unsupported(statement);
            case TextStatement.Pack ignored -> throw unsupported(statement);
            case TextStatement.Writing ignored -> throw unsupported(statement);
            case TextStatement.InByteMode ignored -> throw unsupported(statement);
        }
    }

    List<Step> fill(DataStatement.FillBytes fill) {
        List<Step> steps = new ArrayList<>();
        change(fill.target(), steps, bytes -> TextChecker.changed("filled", bytes, read(fill.filler())));
        return steps;
    }

    private void concatenate(TextStatement.Concatenate concatenate, List<Step> steps) {
        Expression between = concatenate.separator();
        Value separator = between == null ? Calls.string("") : read(between);
        Value joined = context.hold(
                concatenate.linesOf()
                        ? TextChecker.changed(
                                "joinLines", lines(concatenate.sources().get(0)), separator, Calls.TRUE)
                        : ValueChecker.joined(
                                concatenate.sources().stream().map(this::read).toList(), separator),
                steps);
        steps.add(context.setSubrc(0));
        store(concatenate.target(), joined, 4, steps);
    }

    private void split(TextStatement.Split split, List<Step> steps) {
        Value most = Calls.integer(
                split.intoTable() ? Integer.MAX_VALUE : split.targets().size());
        Value pieces = context.hold(
                Calls.function(
                        TextChanges.class,
                        "split",
                        STRINGS,
                        read(split.source()),
                        TextOperands.NO_LENGTH,
                        read(split.separator()),
                        most),
                steps);
        steps.add(context.setSubrc(0));
        if (split.intoTable()) {
            TableType xstrings = TableType.standard(Scalar.XSTRING);
            Expression named = split.targets().get(0);
            Value table = named instanceof Expression.InlineData
                    ? context.targets().place(named, xstrings)
                    : requireRowsOfBytes(context.targets().table(named), named.at());
            Value lines = Calls.function(Bytes.class, "linesOfCharacters", xstrings, pieces);
            steps.add(Calls.run(TableChanges.class, "fillWithPieces", table, lines));
            return;
        }
        for (int index = 0; index < split.targets().size(); index++) {
            store(split.targets().get(index), TextChecker.changed("piece", pieces, Calls.integer(index)), 4, steps);
        }
    }

    private Value shifted(TextStatement.Shift shift, Value bytes) {
        Expression upTo = shift.upTo();
        return Calls.function(
                Bytes.class,
                upTo == null ? "shift" : "shiftUpTo",
                Scalar.STRING,
                bytes,
                upTo == null ? context.values().integer(shift.places(), 1) : read(upTo),
                Calls.flag(shift.direction().isLeft()),
                Calls.flag(shift.direction().isCircular()));
    }

    private void replace(TextStatement.Replace replace, List<Step> steps) {
        TextStatement.Match match = replace.match();
        Internal type = new Internal(Matches.class);
        Value all = Calls.flag(match.all());
        Value replacement = read(replace.replacement());
        Value matches;
        if (match.inTable()) {
            Value lines = context.hold(lines(replace.target()), steps);
            matches = context.hold(
                    Calls.function(Matches.class, "replaceInTable", type, needle(match), all, lines, replacement),
                    steps);
            steps.add(Calls.run(Bytes.class, "storeLines", context.targets().table(replace.target()), lines));
        } else {
            Value width = TextOperands.width(context.values().read(replace.target()));
            matches = context.hold(
                    Calls.function(
                            Matches.class,
                            "replace",
                            type,
                            needle(match),
                            all,
                            read(replace.target()),
                            context.values().integer(match.sectionOffset(), 0),
                            context.values().integer(match.sectionLength(), -1),
                            replacement,
                            Calls.function(Bytes.class, "lengthOf", Scalar.INT, width)),
                    steps);
            store(replace.target(), Calls.method(matches, "text", Scalar.STRING), 2, steps);
        }
        new FindChecker(context).reportReplaced(matches, replace, steps);
    }

    private Value needle(TextStatement.Match match) {
        if (match.regex()) {
            throw CheckAborted.fault(match.pattern().at(), "A regular expression is not possible IN BYTE MODE.");
        }
        return Calls.function(
                Needle.class, "substring", new Internal(Needle.class), read(match.pattern()), Calls.FALSE);
    }

    private void change(Expression named, List<Step> steps, UnaryOperator<Value> change) {
        Value target = context.repeatable(context.targets().place(named), steps);
        steps.add(Operands.assign(target, bytes(change.apply(characters(target, named.at()))), named.at()));
    }

    private Value lines(Expression named) {
        Value table = requireRowsOfBytes(context.names().table(named), named.at());
        return Calls.function(Bytes.class, "linesAsCharacters", STRINGS, table);
    }

    private static Value requireRowsOfBytes(Value table, Position at) {
        if (!Generic.XSEQUENCE.admits(TableOperands.typeOf(table).row())) {
            throw CheckAborted.expected(at, "rows of type x or xstring IN BYTE MODE", table.type());
        }
        return table;
    }

    static Value hexadecimal(Value value, Position at) {
        return Operands.convert(requireBytes(value, at), Scalar.XSTRING);
    }

    /** As text with one character for each byte. */
    static Value characters(Value value, Position at) {
        return Calls.function(Bytes.class, "asCharacters", Scalar.STRING, hexadecimal(value, at));
    }

    private static CheckAborted unsupported(TextStatement statement) {
        return CheckAborted.unsupported(statement.at(), "This obsolete statement IN BYTE MODE");
    }

    private Value read(Expression expression) {
        return characters(context.values().read(expression), expression.at());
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
            throw CheckAborted.expected(at, "type x or xstring", value.type());
        }
        return value;
    }
}

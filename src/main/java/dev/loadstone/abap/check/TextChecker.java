package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.TextChanges;
import dev.loadstone.abap.runtime.value.Chars;
import dev.loadstone.abap.runtime.value.TableChanges;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Checks the statements on text. Most read their target with its trailing blanks, and store a new text in it. */
record TextChecker(CheckContext context) {
    List<Step> check(TextStatement statement) {
        List<Step> steps = new ArrayList<>();
        ValueChecker values = context.values();
        switch (statement) {
            case TextStatement.InByteMode bytes -> new ByteChecker(context).check(bytes.statement(), steps);
            case TextStatement.Concatenate concatenate -> concatenate(concatenate, steps);
            case TextStatement.Split split -> split(split, steps);
            case TextStatement.Shift shift -> change(shift.target(), steps, text -> shift(shift, text));
            case TextStatement.ShiftDeleting shift ->
                change(
                        shift.target(),
                        steps,
                        text -> changed(
                                "shiftDeleting", text, values.padded(shift.mask()), Calls.flag(shift.leading())));
            case TextStatement.Condense condense ->
                change(condense.target(), steps, text -> changed("condense", text, Calls.flag(condense.noGaps())));
            case TextStatement.TranslateCase translate ->
                change(translate.target(), steps, text -> changed("toCase", text, Calls.flag(translate.upper())));
            case TextStatement.TranslateUsing translate ->
                change(translate.target(), steps, text -> changed("translate", text, values.padded(translate.pairs())));
            case TextStatement.Overlay overlay -> {
                Expression only = overlay.only();
                change(
                        overlay.target(),
                        steps,
                        text -> changed(
                                "overlay",
                                text,
                                values.padded(overlay.overlay()),
                                only == null ? Calls.string(" ") : values.padded(only)));
            }
            case TextStatement.Unpack unpack -> {
                Value target = context.repeatable(context.targets().place(unpack.target()), steps);
                steps.add(TextOperands.store(
                        target,
                        changed("unpack", Operands.cell(values.read(unpack.source())), TextOperands.width(target)),
                        unpack.at()));
            }
            case TextStatement.Pack pack -> pack(pack, steps);
            case TextStatement.Writing writing -> new WriteChecker(context).check(writing, steps);
            case TextStatement.Searching searching -> new FindChecker(context).check(searching, steps);
        }
        return steps;
    }

    private void pack(TextStatement.Pack pack, List<Step> steps) {
        Value target = context.repeatable(context.targets().place(pack.target()), steps);
        Value digits = TextOperands.string(context.values().read(pack.source()), pack.at());
        Value number = Calls.function(TextChanges.class, "pack", Scalar.EXACT, digits, Operands.cell(target));
        boolean converted = target.type() instanceof Scalar scalar && !scalar.is(Scalar.Kind.P);
        steps.add(Operands.assign(
                target,
                converted ? Operands.convert(number, Scalar.packed(FieldType.MAX_DIGITS, 0)) : number,
                pack.at()));
    }

    private static Value notingCut(Value text, Value width, int code) {
        return Calls.function(Chars.class, "noteCut", Scalar.STRING, text, width, Calls.integer(code));
    }

    static Value changed(String method, Value... arguments) {
        return Calls.function(TextChanges.class, method, Scalar.STRING, arguments);
    }

    void change(Expression named, List<Step> steps, UnaryOperator<Value> change) {
        Value target = context.repeatable(context.targets().place(named), steps);
        steps.add(TextOperands.store(target, change.apply(TextOperands.padded(target, named.at())), named.at()));
    }

    /** Stores the text, and sets sy-subrc to the code if it is cut. */
    static Step storeNotingCut(Value target, Value text, int code, Position at) {
        Value width = TextOperands.width(target);
        return TextOperands.store(
                target, width.equals(TextOperands.NO_LENGTH) ? text : notingCut(text, width, code), at);
    }

    private void concatenate(TextStatement.Concatenate concatenate, List<Step> steps) {
        ValueChecker values = context.values();
        Expression between = concatenate.separator();
        Value separator = between == null ? Calls.string("") : values.padded(between);
        Value text = concatenate.linesOf()
                ? changed(
                        "joinLines",
                        context.names().table(concatenate.sources().get(0)),
                        separator,
                        Calls.flag(concatenate.respectingBlanks()))
                : ValueChecker.joined(
                        concatenate.sources().stream()
                                .map(concatenate.respectingBlanks() ? values::padded : values::string)
                                .toList(),
                        separator);
        Value held = context.hold(text, steps);
        Value target = context.repeatable(context.targets().place(concatenate.target(), Scalar.STRING), steps);
        steps.add(context.setSubrc(0));
        steps.add(storeNotingCut(target, held, 4, concatenate.target().at()));
    }

    private void split(TextStatement.Split split, List<Step> steps) {
        TableType strings = TableType.standard(Scalar.STRING);
        Value most = Calls.integer(
                split.intoTable() ? Integer.MAX_VALUE : split.targets().size());
        Value source = context.values().read(split.source());
        source = source.type() instanceof Generic ? context.repeatable(source, steps) : source;
        Value pieces = context.hold(
                Calls.function(
                        TextChanges.class,
                        "split",
                        strings,
                        TextOperands.string(source, split.source().at()),
                        TextOperands.width(source),
                        context.values().padded(split.separator()),
                        most),
                steps);
        steps.add(context.setSubrc(0));
        if (split.intoTable()) {
            Expression named = split.targets().get(0);
            Value table = named instanceof Expression.InlineData
                    ? context.targets().place(named, strings)
                    : context.targets().table(named);
            Step assign = Operands.assign(table, pieces, named.at());
            steps.add(
                    TableOperands.typeOf(table).row().is(Scalar.Kind.STRING)
                            ? assign
                            : Calls.run(TableChanges.class, "fillWithPieces", table, pieces));
            return;
        }
        for (int index = 0; index < split.targets().size(); index++) {
            Expression named = split.targets().get(index);
            Value target = context.repeatable(context.targets().place(named, Scalar.STRING), steps);
            Value piece = notingCut(changed("piece", pieces, Calls.integer(index)), TextOperands.width(target), 4);
            boolean text = target.type() instanceof Generic
                    || (target.type() instanceof Scalar scalar && scalar.isCharacterLike());
            steps.add(
                    text ? TextOperands.store(target, piece, named.at()) : Operands.assign(target, piece, named.at()));
        }
    }

    private Value shift(TextStatement.Shift shift, Value text) {
        Value left = Calls.flag(shift.direction().isLeft());
        Value circular = Calls.flag(shift.direction().isCircular());
        Expression upTo = shift.upTo();
        return upTo != null
                ? changed("shiftUpTo", text, context.values().padded(upTo), left, circular)
                : changed("shift", text, context.values().integer(shift.places(), 1), left, circular);
    }
}

package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.text.Matches;
import dev.loadstone.abap.runtime.text.Needle;
import dev.loadstone.abap.runtime.text.TextComparisons;
import dev.loadstone.abap.runtime.text.TextFunctions;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Checks FIND, REPLACE and SEARCH. */
record FindChecker(CheckContext context) {
    private static final Type MATCHES = new Internal(Matches.class);

    void check(TextStatement.Searching statement, List<Step> steps) {
        ValueChecker values = context.values();
        TextChecker texts = new TextChecker(context);
        switch (statement) {
            case TextStatement.Find find ->
                find(
                        find,
                        needle(find.match()),
                        find.match().inTable() ? context.names().table(find.text()) : values.padded(find.text()),
                        steps);
            case TextStatement.Replace replace -> replace(replace, steps);
            case TextStatement.ReplaceSection replace -> {
                Value target = context.repeatable(context.targets().place(replace.target()), steps);
                Value text = context.hold(
                        TextChecker.changed(
                                "replaceSection",
                                TextOperands.padded(target, replace.at()),
                                values.integer(replace.offset(), 0),
                                values.length(replace.length()),
                                values.string(replace.replacement())),
                        steps);
                steps.add(context.setSubrc(0));
                steps.add(TextChecker.storeNotingCut(target, text, 2, replace.at()));
            }
            case TextStatement.ReplaceInto replace -> {
                Value pattern = Calls.function(
                        TextFunctions.class,
                        "substring",
                        Scalar.STRING,
                        values.padded(replace.pattern()),
                        Calls.integer(0),
                        values.length(replace.length()));
                texts.change(
                        replace.target(),
                        steps,
                        text -> TextChecker.changed(
                                "replaceFirst", text, pattern, values.padded(replace.replacement())));
            }
            case TextStatement.Search search -> search(search, steps);
        }
    }

    private void search(TextStatement.Search search, List<Step> steps) {
        ValueChecker values = context.values();
        Value pattern = values.string(search.pattern());
        Value abbreviated = Calls.flag(search.abbreviated());
        Value from = values.integer(search.startingAt(), 1);
        Value to = values.integer(search.endingAt(), Integer.MAX_VALUE);
        if (context.names().symbol(search.text()).value().type() instanceof TableType) {
            Value table = search.mark()
                    ? context.targets().table(search.text())
                    : context.names().table(search.text());
            steps.add(new Step.Evaluate(Calls.function(
                    TextComparisons.class,
                    "searchTable",
                    Internal.BOOLEAN,
                    table,
                    pattern,
                    abbreviated,
                    from,
                    to,
                    Calls.flag(search.mark()))));
            return;
        }
        UnaryOperator<Value> searched = text ->
                Calls.function(TextComparisons.class, "search", Scalar.STRING, text, pattern, abbreviated, from, to);
        if (search.mark()) {
            new TextChecker(context).change(search.text(), steps, searched);
        } else {
            steps.add(new Step.Evaluate(searched.apply(values.padded(search.text()))));
        }
    }

    void find(TextStatement.Find find, Value needle, Value searched, List<Step> steps) {
        TextStatement.Match match = find.match();
        Value all = Calls.flag(match.all());
        Value found = match.inTable()
                ? Calls.function(Matches.class, "findInTable", MATCHES, needle, all, searched)
                : Calls.function(Matches.class, "find", MATCHES, needle, all, searched, offset(match), length(match));
        report(
                context.hold(found, steps),
                find.findings(),
                match.all() ? TableType.standard(Matches.RESULT) : Matches.RESULT,
                steps);
    }

    private Value needle(TextStatement.Match match) {
        return Calls.function(
                Needle.class,
                match.pcre() ? "pcre" : match.regex() ? "regex" : "substring",
                new Internal(Needle.class),
                context.values().string(match.pattern()),
                Calls.flag(match.ignoringCase()));
    }

    private Value offset(TextStatement.Match match) {
        return context.values().integer(match.sectionOffset(), 0);
    }

    private Value length(TextStatement.Match match) {
        return context.values().integer(match.sectionLength(), -1);
    }

    private void replace(TextStatement.Replace replace, List<Step> steps) {
        TextStatement.Match match = replace.match();
        Value replacement = context.values().string(replace.replacement());
        Value all = Calls.flag(match.all());
        Value matches;
        if (match.inTable()) {
            matches = context.hold(
                    Calls.function(
                            Matches.class,
                            "replaceInTable",
                            MATCHES,
                            needle(match),
                            all,
                            context.targets().table(replace.target()),
                            replacement),
                    steps);
        } else {
            Value target = context.repeatable(context.targets().place(replace.target()), steps);
            Value text = TextOperands.padded(target, replace.target().at());
            matches = context.hold(
                    Calls.function(
                            Matches.class,
                            "replace",
                            MATCHES,
                            needle(match),
                            all,
                            text,
                            offset(match),
                            length(match),
                            replacement,
                            TextOperands.width(target)),
                    steps);
            steps.add(TextChecker.storeNotingCut(
                    target,
                    Calls.method(matches, "text", Scalar.STRING),
                    2,
                    replace.target().at()));
        }
        reportReplaced(matches, replace, steps);
    }

    void reportReplaced(Value matches, TextStatement.Replace replace, List<Step> steps) {
        report(
                matches,
                replace.findings(),
                replace.match().all() ? TableType.standard(Matches.REPLACEMENT) : Matches.REPLACEMENT,
                steps);
    }

    /** All but the count and a table of results stay as they were if nothing was found. */
    private void report(Value matches, TextStatement.Findings findings, Type resultsType, List<Step> steps) {
        TargetChecker targets = context.targets();
        Value count = Calls.method(matches, "count", Scalar.INT);
        List<Step> found = new ArrayList<>();
        Optional.ofNullable(findings.count()).ifPresent(target -> steps.add(targets.move(target, count)));
        Optional.ofNullable(findings.offset())
                .ifPresent(target -> found.add(targets.move(target, Calls.method(matches, "offset", Scalar.INT))));
        Optional.ofNullable(findings.length())
                .ifPresent(target -> found.add(targets.move(target, Calls.method(matches, "length", Scalar.INT))));
        Optional.ofNullable(findings.line())
                .ifPresent(target -> found.add(targets.move(target, Calls.method(matches, "line", Scalar.INT))));
        Optional.ofNullable(findings.results())
                .ifPresent(target ->
                        steps.add(Calls.run(matches, "describe", Operands.cell(targets.place(target, resultsType)))));
        for (int index = 0; index < findings.submatches().size(); index++) {
            found.add(targets.move(
                    findings.submatches().get(index),
                    Calls.method(matches, "group", Scalar.STRING, Calls.integer(index + 1))));
        }
        if (!found.isEmpty()) {
            steps.add(Step.when(Operands.compare(Value.Relation.GT, count, 0), found, List.of()));
        }
    }
}

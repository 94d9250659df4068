package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.each;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.once;
import static dev.loadstone.abap.syntax.Trees.optional;
import static dev.loadstone.abap.syntax.Trees.smallNumber;

import dev.loadstone.abap.syntax.AbapParser.ChainContext;
import dev.loadstone.abap.syntax.AbapParser.ConcatenateContext;
import dev.loadstone.abap.syntax.AbapParser.CondenseContext;
import dev.loadstone.abap.syntax.AbapParser.DisplayFormatContext;
import dev.loadstone.abap.syntax.AbapParser.FindContext;
import dev.loadstone.abap.syntax.AbapParser.FindingContext;
import dev.loadstone.abap.syntax.AbapParser.FormatOptionContext;
import dev.loadstone.abap.syntax.AbapParser.LayoutContext;
import dev.loadstone.abap.syntax.AbapParser.OperandContext;
import dev.loadstone.abap.syntax.AbapParser.OverlayContext;
import dev.loadstone.abap.syntax.AbapParser.PackContext;
import dev.loadstone.abap.syntax.AbapParser.ReplaceContext;
import dev.loadstone.abap.syntax.AbapParser.ReplaceIntoContext;
import dev.loadstone.abap.syntax.AbapParser.ReplaceSectionContext;
import dev.loadstone.abap.syntax.AbapParser.SearchContext;
import dev.loadstone.abap.syntax.AbapParser.SearchedContext;
import dev.loadstone.abap.syntax.AbapParser.ShiftContext;
import dev.loadstone.abap.syntax.AbapParser.ShiftDeletingContext;
import dev.loadstone.abap.syntax.AbapParser.SplitContext;
import dev.loadstone.abap.syntax.AbapParser.TextModeContext;
import dev.loadstone.abap.syntax.AbapParser.TextSectionContext;
import dev.loadstone.abap.syntax.AbapParser.TranslateContext;
import dev.loadstone.abap.syntax.AbapParser.ValueFormatContext;
import dev.loadstone.abap.syntax.AbapParser.WriteContext;
import dev.loadstone.abap.syntax.AbapParser.WriteNewLineContext;
import dev.loadstone.abap.syntax.TextStatement.FormatOption;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds statements on text from their parse trees. */
final class TextBuilder extends AbapBaseVisitor<Statement> {
    private final Position at;

    TextBuilder(Position at) {
        this.at = at;
    }

    Statement build(ParserRuleContext tree) {
        Statement statement = visit(tree);
        boolean bytes = Stream.concat(Stream.of(tree), tree.getRuleContexts(FindingContext.class).stream())
                .flatMap(part -> part.getRuleContexts(TextModeContext.class).stream())
                .anyMatch(mode -> mode.bytes != null);
        return bytes ? new TextStatement.InByteMode(at, (TextStatement) statement) : statement;
    }

    @Override
    public Statement visitConcatenate(ConcatenateContext tree) {
        if (tree.lines == null && tree.sources.size() < 2) {
            throw Rejection.syntax(tree, "Expected at least two values before INTO, but found one.");
        }
        return new TextStatement.Concatenate(
                at,
                each(tree.sources, Expressions::of),
                tree.lines != null,
                Expressions.of(tree.target()),
                single(tree.separator),
                tree.respecting != null);
    }

    @Override
    public Statement visitSplit(SplitContext tree) {
        return new TextStatement.Split(
                at,
                Expressions.of(tree.source),
                Expressions.of(tree.separator),
                each(tree.target(), Expressions::of),
                tree.table != null);
    }

    @Override
    public Statement visitShiftDeleting(ShiftDeletingContext tree) {
        return new TextStatement.ShiftDeleting(
                at, Expressions.of(tree.chain()), is(tree.side, "LEFT"), Expressions.of(tree.operand()));
    }

    @Override
    public Statement visitShift(ShiftContext tree) {
        if (tree.side.size() > 1 || tree.places.size() + tree.upTo.size() > 1) {
            throw Rejection.syntax(tree, "SHIFT takes one direction and one distance.");
        }
        String direction = (tree.side.isEmpty() ? "LEFT" : tree.side.get(0).getText())
                + (tree.circular == null ? "" : "_CIRCULAR");
        return new TextStatement.Shift(
                at,
                Expressions.of(tree.chain()),
                TextStatement.Direction.valueOf(direction),
                optional(once(tree.places), Expressions::of),
                single(tree.upTo));
    }

    @Override
    public Statement visitCondense(CondenseContext tree) {
        return new TextStatement.Condense(at, Expressions.of(tree.chain()), tree.noGaps != null);
    }

    @Override
    public Statement visitTranslate(TranslateContext tree) {
        return tree.letters != null
                ? new TextStatement.TranslateCase(at, Expressions.of(tree.chain()), is(tree.letters, "UPPER"))
                : new TextStatement.TranslateUsing(at, Expressions.of(tree.chain()), Expressions.of(tree.operand()));
    }

    @Override
    public Statement visitFind(FindContext tree) {
        return new TextStatement.Find(
                at,
                match(tree.searched(), tree.finding()),
                Expressions.of(tree.searched().text),
                findings(tree.finding()));
    }

    @Override
    public Statement visitReplace(ReplaceContext tree) {
        return new TextStatement.Replace(
                at,
                match(tree.searched(), tree.finding()),
                Expressions.of(tree.searched().text),
                Expressions.of(tree.expression()),
                findings(tree.finding()));
    }

    private static TextStatement.Match match(SearchedContext tree, List<FindingContext> findings) {
        TextSectionContext section = tree.textSection();
        return new TextStatement.Match(
                Expressions.of(tree.pattern),
                tree.regex != null,
                is(tree.regex, "PCRE"),
                tree.all != null,
                findings.stream().anyMatch(finding -> is(finding.keyword, "IGNORING")),
                tree.table != null,
                section == null ? null : optional(section.offset, Expressions::of),
                section == null ? null : optional(section.length, Expressions::of));
    }

    private static TextStatement.Findings findings(List<FindingContext> findings) {
        FindingContext submatches = once(findings, finding -> is(finding.keyword, "SUBMATCHES"));
        return new TextStatement.Findings(
                found(findings, "COUNT"),
                found(findings, "OFFSET"),
                found(findings, "LENGTH"),
                found(findings, "LINE"),
                found(findings, "RESULTS"),
                submatches == null ? List.of() : each(submatches.target(), Expressions::of));
    }

    private static @Nullable Expression found(List<FindingContext> findings, String keyword) {
        return optional(
                once(findings, finding -> is(finding.keyword, keyword)), finding -> Expressions.of(finding.target(0)));
    }

    @Override
    public Statement visitReplaceSection(ReplaceSectionContext tree) {
        return new TextStatement.ReplaceSection(
                at,
                optional(tree.textSection().offset, Expressions::of),
                optional(tree.textSection().length, Expressions::of),
                Expressions.of(tree.chain()),
                Expressions.of(tree.expression()));
    }

    @Override
    public Statement visitReplaceInto(ReplaceIntoContext tree) {
        return new TextStatement.ReplaceInto(
                at,
                Expressions.of(tree.pattern),
                Expressions.of(tree.replacement),
                Expressions.of(tree.chain()),
                single(tree.length));
    }

    @Override
    public Statement visitSearch(SearchContext tree) {
        return new TextStatement.Search(
                at,
                Expressions.of(tree.text),
                Expressions.of(tree.pattern),
                tree.abbreviated != null,
                single(tree.starting),
                single(tree.ending),
                tree.mark != null);
    }

    @Override
    public Statement visitOverlay(OverlayContext tree) {
        return new TextStatement.Overlay(
                at, Expressions.of(tree.chain()), Expressions.of(tree.mask), optional(tree.only, Expressions::of));
    }

    @Override
    public Statement visitPack(PackContext tree) {
        return is(tree.keyword, "PACK")
                ? new TextStatement.Pack(at, Expressions.of(tree.operand()), Expressions.of(tree.chain()))
                : new TextStatement.Unpack(at, Expressions.of(tree.operand()), Expressions.of(tree.chain()));
    }

    @Override
    public Statement visitWriteNewLine(WriteNewLineContext tree) {
        return new TextStatement.Write(at, true, null, null, null, List.of());
    }

    @Override
    public Statement visitWrite(WriteContext tree) {
        // Colours and the like have no part in plain text.
        List<FormatOption> options = tree.formatOption().stream()
                .filter(option -> !(option instanceof DisplayFormatContext))
                .map(TextBuilder::option)
                .toList();
        Expression column = tree.position != null
                ? new Expression.NumberLiteral(at, BigInteger.valueOf(smallNumber(tree.position)))
                : optional(tree.place, place -> new Expression.Variable(at(place), place.getText()));
        ChainContext target = once(tree.to);
        if (target == null) {
            return new TextStatement.Write(
                    at,
                    tree.newLine != null,
                    column,
                    optional(tree.width, Expressions::of),
                    Expressions.of(tree.expression()),
                    options);
        } else if (tree.newLine != null || column != null || tree.width != null) {
            throw Rejection.syntax(tree, "WRITE ... TO takes no position.");
        }
        return new TextStatement.WriteTo(at, Expressions.of(tree.expression()), Expressions.of(target), options);
    }

    private static FormatOption option(FormatOptionContext tree) {
        String words = tree.children.stream()
                .filter(TerminalNode.class::isInstance)
                .map(ParseTree::getText)
                .collect(Collectors.joining(" "));
        return new FormatOption(
                new Identifier(at(tree), words),
                tree instanceof ValueFormatContext valued ? Expressions.of(valued.operand()) : null);
    }

    @Override
    public Statement visitLayout(LayoutContext tree) {
        return new TextStatement.Write(
                at,
                true,
                null,
                null,
                null,
                List.of(new FormatOption(name(tree.keyword), optional(tree.operand(), Expressions::of))));
    }

    private static @Nullable Expression single(List<OperandContext> uses) {
        return optional(once(uses), Expressions::of);
    }
}

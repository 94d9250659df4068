package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.smallNumber;

import dev.loadstone.abap.ast.DynamicName;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ast.TextStatement.FormatOption;
import dev.loadstone.abap.parse.AbapParser.ChainContext;
import dev.loadstone.abap.parse.AbapParser.ConcatenateContext;
import dev.loadstone.abap.parse.AbapParser.CondenseContext;
import dev.loadstone.abap.parse.AbapParser.DisplayFormatContext;
import dev.loadstone.abap.parse.AbapParser.FindContext;
import dev.loadstone.abap.parse.AbapParser.FindingContext;
import dev.loadstone.abap.parse.AbapParser.FormatOptionContext;
import dev.loadstone.abap.parse.AbapParser.LayoutContext;
import dev.loadstone.abap.parse.AbapParser.OperandContext;
import dev.loadstone.abap.parse.AbapParser.OverlayContext;
import dev.loadstone.abap.parse.AbapParser.PackContext;
import dev.loadstone.abap.parse.AbapParser.ReplaceContext;
import dev.loadstone.abap.parse.AbapParser.ReplaceIntoContext;
import dev.loadstone.abap.parse.AbapParser.ReplaceSectionContext;
import dev.loadstone.abap.parse.AbapParser.SearchContext;
import dev.loadstone.abap.parse.AbapParser.SearchedContext;
import dev.loadstone.abap.parse.AbapParser.ShiftContext;
import dev.loadstone.abap.parse.AbapParser.ShiftDeletingContext;
import dev.loadstone.abap.parse.AbapParser.SplitContext;
import dev.loadstone.abap.parse.AbapParser.TextModeContext;
import dev.loadstone.abap.parse.AbapParser.TextSectionContext;
import dev.loadstone.abap.parse.AbapParser.TranslateContext;
import dev.loadstone.abap.parse.AbapParser.ValueFormatContext;
import dev.loadstone.abap.parse.AbapParser.WriteContext;
import dev.loadstone.abap.parse.AbapParser.WriteNewLineContext;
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
            throw ParseAborted.syntax(tree, "Expected at least two values before INTO, but found one.");
        }
        return new TextStatement.Concatenate(
                at,
                each(tree.sources, ExpressionBuilder::of),
                tree.lines != null,
                ExpressionBuilder.of(tree.target()),
                single(tree.separator),
                tree.respecting != null);
    }

    @Override
    public Statement visitSplit(SplitContext tree) {
        return new TextStatement.Split(
                at,
                ExpressionBuilder.of(tree.source),
                ExpressionBuilder.of(tree.separator),
                each(tree.target(), ExpressionBuilder::of),
                tree.table != null);
    }

    @Override
    public Statement visitShiftDeleting(ShiftDeletingContext tree) {
        return new TextStatement.ShiftDeleting(
                at, ExpressionBuilder.of(tree.chain()), is(tree.side, "LEFT"), ExpressionBuilder.of(tree.operand()));
    }

    @Override
    public Statement visitShift(ShiftContext tree) {
        if (tree.side.size() > 1 || tree.places.size() + tree.upTo.size() > 1) {
            throw ParseAborted.syntax(tree, "SHIFT takes one direction and one distance.");
        }
        String direction = (tree.side.isEmpty() ? "LEFT" : tree.side.get(0).getText())
                + (tree.circular == null ? "" : "_CIRCULAR");
        return new TextStatement.Shift(
                at,
                ExpressionBuilder.of(tree.chain()),
                TextStatement.Direction.valueOf(direction),
                optional(once(tree.places), ExpressionBuilder::of),
                single(tree.upTo));
    }

    @Override
    public Statement visitCondense(CondenseContext tree) {
        return new TextStatement.Condense(at, ExpressionBuilder.of(tree.chain()), tree.noGaps != null);
    }

    @Override
    public Statement visitTranslate(TranslateContext tree) {
        return tree.letters != null
                ? new TextStatement.TranslateCase(at, ExpressionBuilder.of(tree.chain()), is(tree.letters, "UPPER"))
                : new TextStatement.TranslateUsing(
                        at, ExpressionBuilder.of(tree.chain()), ExpressionBuilder.of(tree.operand()));
    }

    @Override
    public Statement visitFind(FindContext tree) {
        return new TextStatement.Find(
                at,
                match(tree.searched(), tree.finding()),
                ExpressionBuilder.of(tree.searched().text),
                findings(tree.finding()));
    }

    @Override
    public Statement visitReplace(ReplaceContext tree) {
        return new TextStatement.Replace(
                at,
                match(tree.searched(), tree.finding()),
                ExpressionBuilder.of(tree.searched().text),
                ExpressionBuilder.of(tree.expression()),
                findings(tree.finding()));
    }

    private static TextStatement.Match match(SearchedContext tree, List<FindingContext> findings) {
        TextSectionContext section = tree.textSection();
        return new TextStatement.Match(
                ExpressionBuilder.of(tree.pattern),
                tree.regex != null,
                is(tree.regex, "PCRE"),
                tree.all != null,
                findings.stream().anyMatch(finding -> is(finding.keyword, "IGNORING")),
                tree.table != null,
                section == null ? null : optional(section.offset, ExpressionBuilder::of),
                section == null ? null : optional(section.length, ExpressionBuilder::of));
    }

    private static TextStatement.Findings findings(List<FindingContext> findings) {
        FindingContext submatches = once(findings, finding -> is(finding.keyword, "SUBMATCHES"));
        return new TextStatement.Findings(
                found(findings, "COUNT"),
                found(findings, "OFFSET"),
                found(findings, "LENGTH"),
                found(findings, "LINE"),
                found(findings, "RESULTS"),
                submatches == null ? List.of() : each(submatches.target(), ExpressionBuilder::of));
    }

    private static @Nullable Expression found(List<FindingContext> findings, String keyword) {
        return optional(
                once(findings, finding -> is(finding.keyword, keyword)),
                finding -> ExpressionBuilder.of(finding.target(0)));
    }

    @Override
    public Statement visitReplaceSection(ReplaceSectionContext tree) {
        return new TextStatement.ReplaceSection(
                at,
                optional(tree.textSection().offset, ExpressionBuilder::of),
                optional(tree.textSection().length, ExpressionBuilder::of),
                ExpressionBuilder.of(tree.chain()),
                ExpressionBuilder.of(tree.expression()));
    }

    @Override
    public Statement visitReplaceInto(ReplaceIntoContext tree) {
        return new TextStatement.ReplaceInto(
                at,
                ExpressionBuilder.of(tree.pattern),
                ExpressionBuilder.of(tree.replacement),
                ExpressionBuilder.of(tree.chain()),
                single(tree.length));
    }

    @Override
    public Statement visitSearch(SearchContext tree) {
        return new TextStatement.Search(
                at,
                ExpressionBuilder.of(tree.text),
                ExpressionBuilder.of(tree.pattern),
                tree.abbreviated != null,
                single(tree.starting),
                single(tree.ending),
                tree.mark != null);
    }

    @Override
    public Statement visitOverlay(OverlayContext tree) {
        return new TextStatement.Overlay(
                at,
                ExpressionBuilder.of(tree.chain()),
                ExpressionBuilder.of(tree.mask),
                optional(tree.only, ExpressionBuilder::of));
    }

    @Override
    public Statement visitPack(PackContext tree) {
        return is(tree.keyword, "PACK")
                ? new TextStatement.Pack(at, ExpressionBuilder.of(tree.operand()), ExpressionBuilder.of(tree.chain()))
                : new TextStatement.Unpack(
                        at, ExpressionBuilder.of(tree.operand()), ExpressionBuilder.of(tree.chain()));
    }

    @Override
    public Statement visitWriteNewLine(WriteNewLineContext tree) {
        return new TextStatement.Write(at, true, null, null, null, List.of());
    }

    @Override
    public Statement visitWrite(WriteContext tree) {
        List<FormatOption> options = options(tree.formatOption());
        Expression column = tree.position != null
                ? new Expression.NumberLiteral(at, BigInteger.valueOf(smallNumber(tree.position)))
                : optional(tree.place, place -> new Expression.Variable(at(place), place.getText()));
        ChainContext target = once(tree.to);
        if (target == null) {
            return new TextStatement.Write(
                    at,
                    tree.newLine != null,
                    column,
                    optional(tree.width, ExpressionBuilder::of),
                    ExpressionBuilder.of(tree.expression()),
                    options);
        } else if (tree.newLine != null || column != null || tree.width != null) {
            throw ParseAborted.syntax(tree, "WRITE ... TO takes no position.");
        }
        return new TextStatement.WriteTo(
                at, ExpressionBuilder.of(tree.expression()), ExpressionBuilder.of(target), options);
    }

    @Override
    public Statement visitWriteNamed(AbapParser.WriteNamedContext tree) {
        DynamicName source = new DynamicName(at(tree.dynamic()), null, null, DynamicBuilder.name(tree.dynamic()));
        return new TextStatement.WriteNamed(
                at, source, ExpressionBuilder.of(tree.chain()), options(tree.formatOption()));
    }

    /** Colours and the like have no part in plain text. */
    private static List<FormatOption> options(List<FormatOptionContext> written) {
        return written.stream()
                .filter(option -> !(option instanceof DisplayFormatContext))
                .map(TextBuilder::option)
                .toList();
    }

    private static FormatOption option(FormatOptionContext tree) {
        String words = tree.children.stream()
                .filter(TerminalNode.class::isInstance)
                .map(ParseTree::getText)
                .collect(Collectors.joining(" "));
        return new FormatOption(
                new Identifier(at(tree), words),
                tree instanceof ValueFormatContext valued ? ExpressionBuilder.of(valued.operand()) : null);
    }

    @Override
    public Statement visitLayout(LayoutContext tree) {
        return new TextStatement.Write(
                at,
                true,
                null,
                null,
                null,
                List.of(new FormatOption(name(tree.keyword), optional(tree.operand(), ExpressionBuilder::of))));
    }

    private static @Nullable Expression single(List<OperandContext> uses) {
        return optional(once(uses), ExpressionBuilder::of);
    }
}

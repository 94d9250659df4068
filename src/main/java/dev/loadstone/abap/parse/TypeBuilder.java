package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.names;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ast.TypeSpec.TableKind;
import dev.loadstone.abap.parse.AbapParser.HeadContext;
import dev.loadstone.abap.parse.AbapParser.PathContext;
import dev.loadstone.abap.parse.AbapParser.ResultTypeContext;
import dev.loadstone.abap.parse.AbapParser.TableTypingContext;
import dev.loadstone.abap.parse.AbapParser.TypingContext;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds type specifications from their parse trees. */
final class TypeBuilder {
    private TypeBuilder() {}

    static TypeSpec of(TypingContext tree, @Nullable Expression length, @Nullable Expression decimals) {
        if (length != null || decimals != null) {
            if (!is(tree.keyword, "TYPE") || tree.line != null || tree.reference != null) {
                throw ParseAborted.syntax(tree, "A length or decimals go only with TYPE c, n, p or x.");
            }
            return tree.dynamic() != null
                    ? dynamic(tree.keyword, tree.dynamic(), length, decimals)
                    : named(tree.path(), length, decimals);
        }
        TypeSpec type = tree.dynamic() != null
                ? referred(tree.keyword, tree.reference, tree.dynamic())
                : referred(tree.keyword, tree.reference, tree.path());
        return tree.line != null ? new TypeSpec.LineOf(at(tree), type) : type;
    }

    static TypeSpec of(TableTypingContext tree) {
        TypeSpec row = tree.dynamic() != null
                ? referred(tree.keyword, tree.reference, tree.dynamic())
                : optional(tree.path(), path -> referred(tree.keyword, tree.reference, path));
        if (tree.range != null && row != null) {
            return new TypeSpec.RangeOf(at(tree), row);
        }
        TypeSpec.Key primary = optional(
                once(tree.tableKey(), key -> key.kind == null),
                key -> new TypeSpec.Key(is(key.uniqueness, "UNIQUE"), key.standard != null, names(key.column())));
        List<TypeSpec.SecondaryKey> secondary = tree.tableKey().stream()
                .filter(key -> key.kind != null)
                .map(key -> new TypeSpec.SecondaryKey(
                        name(key.name),
                        TableKind.valueOf(key.kind.getText()),
                        is(key.uniqueness, "UNIQUE"),
                        names(key.column())))
                .toList();
        return new TypeSpec.Table(
                at(tree),
                tree.kind == null ? TableKind.STANDARD : TableKind.valueOf(tree.kind.getText()),
                row,
                primary,
                secondary);
    }

    static @Nullable TypeSpec either(@Nullable TableTypingContext table, @Nullable TypingContext other) {
        return table != null ? of(table) : optional(other, typing -> of(typing, null, null));
    }

    static TypeSpec standardTable(TypeSpec row) {
        return new TypeSpec.Table(row.at(), TableKind.STANDARD, row, null, List.of());
    }

    static TypeSpec.Named plain(Position at, String name, @Nullable Expression length, @Nullable Expression decimals) {
        return new TypeSpec.Named(at, null, new Identifier(at, name), List.of(), length, decimals);
    }

    private static TypeSpec referred(Token keyword, @Nullable Token reference, PathContext path) {
        boolean ofObject = !path.step().isEmpty() && path.step(0).member() != null;
        TypeSpec type = is(keyword, "TYPE") && !ofObject
                ? named(path, null, null)
                : new TypeSpec.Like(at(path), ExpressionBuilder.of(path));
        return reference == null ? type : new TypeSpec.ReferenceTo(at(path), type);
    }

    private static TypeSpec referred(Token keyword, @Nullable Token reference, AbapParser.DynamicContext name) {
        TypeSpec type = dynamic(keyword, name, null, null);
        return reference == null ? type : new TypeSpec.ReferenceTo(at(name), type);
    }

    private static TypeSpec dynamic(
            Token keyword, AbapParser.DynamicContext name, @Nullable Expression length, @Nullable Expression decimals) {
        if (!is(keyword, "TYPE")) {
            throw ParseAborted.syntax(name, "A name in parentheses goes only with TYPE.");
        }
        return new TypeSpec.Named(at(name), null, DynamicBuilder.name(name), List.of(), length, decimals);
    }

    /** Null for {@code #}. */
    static TypeSpec.@Nullable Named of(ResultTypeContext tree) {
        return optional(tree.path(), path -> named(path, null, null));
    }

    static TypeSpec.Named named(PathContext path, @Nullable Expression length, @Nullable Expression decimals) {
        HeadContext head = path.head();
        if (path.step().stream().anyMatch(step -> step.member() != null)) {
            throw new ParseAborted(CodeProblem.unsupported(
                    at(path), "A type behind a reference is not supported: name its class, or use LIKE for data."));
        }
        if (head.word().isEmpty() || path.step().stream().anyMatch(step -> step.word() == null)) {
            throw ParseAborted.syntax(
                    path, "Expected a type, but found the data object " + path.getText() + ". Use LIKE.");
        }
        List<Identifier> components = each(path.step(), step -> name(step.word()));
        return head.member() == null
                ? new TypeSpec.Named(at(path), null, name(head), components, length, decimals)
                : new TypeSpec.Named(at(path), name(head.word(0)), name(head.member()), components, length, decimals);
    }
}

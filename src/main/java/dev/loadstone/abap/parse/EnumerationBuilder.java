package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;

import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.parse.AbapParser.EnumBeginContext;
import dev.loadstone.abap.parse.AbapParser.PlainDeclarationContext;
import dev.loadstone.abap.parse.AbapParser.StructureEndContext;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads BEGIN OF ENUM ... END OF ENUM as the declarations of a type and of its constants. */
record EnumerationBuilder(BlockCursor cursor) {

    List<Statement> declarations(FlatStatement head, EnumBeginContext begin) {
        List<FlatStatement> parts = new ArrayList<>();
        cursor.readUntil(Set.of("END OF"), parts::add);
        FlatStatement end = cursor.close(head, "END OF");
        List<TypeSpec.EnumeratedValue> values = parts.stream()
                .flatMap(part ->
                        Stream.ofNullable(cursor.build(part, PlainDeclarationContext.class, EnumerationBuilder::value)))
                .toList();
        List<Statement> declarations = end == null || values.size() < parts.size()
                ? null
                : cursor.build(end, StructureEndContext.class, tree -> declare(begin, values, tree));
        return declarations != null
                ? declarations
                : Stream.concat(Stream.of(head), parts.stream())
                        .map(part -> BlockBuilder.faulty(part, List.of()))
                        .toList();
    }

    private static TypeSpec.EnumeratedValue value(PlainDeclarationContext tree) {
        if (tree.typing() != null || tree.tableTyping() != null || tree.length != null) {
            throw ParseAborted.syntax(tree, "An enumerated constant has no type of its own.");
        }
        return new TypeSpec.EnumeratedValue(
                name(tree.declaredName()),
                optional(once(tree.values), ExpressionBuilder::of),
                tree.tableOption().stream().anyMatch(option -> ParseTrees.is(option.getStart(), "VALUE")));
    }

    private static List<Statement> declare(
            EnumBeginContext begin, List<TypeSpec.EnumeratedValue> values, StructureEndContext end) {
        Position at = ParseTrees.at(begin);
        Identifier name = name(begin.name);
        if (!end.declaredName().getText().equals(name.text())) {
            throw ParseAborted.syntax(end.declaredName(), "Expected END OF ENUM " + name + ".");
        } else if (values.isEmpty()) {
            throw ParseAborted.syntax(begin, "The enumeration " + name + " has no constants.");
        }
        TypeSpec base = begin.path() == null
                ? TypeBuilder.plain(at, "I", null, null)
                : TypeBuilder.named(begin.path(), null, null);
        TypeSpec.Named type = TypeBuilder.plain(at, name.text(), null, null);
        List<TypeSpec.Component> constants = IntStream.range(0, values.size())
                .mapToObj(index ->
                        new TypeSpec.Component(values.get(index).name(), type, start(type, values.get(index), index)))
                .toList();
        List<Statement> declarations = new ArrayList<>();
        declarations.add(new Declaration.Type(at, name, new TypeSpec.Enumerated(at, name, base, values)));
        if (begin.structure != null) {
            declarations.add(constant(name(begin.structure), new TypeSpec.Structure(at, List.copyOf(constants)), null));
        } else {
            constants.forEach(constant -> declarations.add(constant(constant.name(), type, constant.value())));
        }
        return declarations;
    }

    private static @Nullable Expression start(TypeSpec.Named type, TypeSpec.EnumeratedValue constant, int index) {
        Position at = constant.name().at();
        Expression value = Objects.requireNonNullElse(
                constant.value(), new Expression.NumberLiteral(at, BigInteger.valueOf(index)));
        return constant.initial() ? null : new Constructor.Convert(at, type, List.of(), value, false);
    }

    private static Statement constant(Identifier name, TypeSpec type, @Nullable Expression value) {
        return new Declaration.Data(name.at(), Declaration.Kind.CONSTANTS, name, type, value, false, false);
    }
}

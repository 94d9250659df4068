package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.parse.AbapParser.DeclarationContext;
import dev.loadstone.abap.parse.AbapParser.EnumBeginContext;
import dev.loadstone.abap.parse.AbapParser.IncludeContext;
import dev.loadstone.abap.parse.AbapParser.PlainDeclarationContext;
import dev.loadstone.abap.parse.AbapParser.RangesContext;
import dev.loadstone.abap.parse.AbapParser.StructureBeginContext;
import dev.loadstone.abap.parse.AbapParser.StructureEndContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the statements from BEGIN OF to END OF into one declaration. */
final class StructureBuilder {
    private final BlockCursor cursor;

    StructureBuilder(BlockCursor cursor) {
        this.cursor = cursor;
    }

    Statement declaration(FlatStatement head) {
        Position at = head.sentence().at();
        List<TypeSpec.Member> members = new ArrayList<>();
        List<FlatStatement> faulty = new ArrayList<>();
        cursor.readUntil(Set.of("END OF"), part -> {
            TypeSpec.Member member = member(part);
            if (member == null) {
                faulty.add(part);
            } else {
                members.add(member);
            }
        });
        FlatStatement end = cursor.close(head, "END OF");
        if (!(head.tree() instanceof StructureBeginContext begin) || end == null || !faulty.isEmpty()) {
            return BlockBuilder.faulty(head, List.of());
        }
        Identifier name = name(begin.declaredName());
        if (end.tree() instanceof StructureEndContext tree
                && !tree.declaredName().getText().equals(name.text())) {
            cursor.report(CodeProblem.syntax(
                    at(tree.declaredName()),
                    "Expected END OF " + name + ", but found END OF "
                            + tree.declaredName().getText() + "."));
        } else if (members.isEmpty()) {
            cursor.report(CodeProblem.syntax(at, "The structure " + name + " has no components."));
            return BlockBuilder.faulty(head, List.of());
        }
        TypeSpec type = new TypeSpec.Structure(at, List.copyOf(members));
        boolean table = begin.occurs != null;
        return DeclarationBuilder.declare(
                at,
                begin.declarer(),
                name,
                table ? TypeBuilder.standardTable(type) : type,
                null,
                table,
                begin.readOnly != null);
    }

    private TypeSpec.@Nullable Member member(FlatStatement part) {
        if (part.tree() instanceof EnumBeginContext) {
            cursor.report(CodeProblem.syntax(part.sentence().at(), "An enumeration cannot be part of a structure."));
        }
        if (part.role().equals("BEGIN OF")) {
            return component(declaration(part));
        } else if (part.tree() instanceof IncludeContext) {
            return cursor.build(
                    part,
                    IncludeContext.class,
                    tree -> new TypeSpec.Include(
                            TypeBuilder.of(tree.typing(), null, null),
                            optionalName(tree.group),
                            tree.suffix == null ? "" : tree.suffix.getText()));
        } else if (part.tree() instanceof PlainDeclarationContext || part.tree() instanceof RangesContext) {
            return component(cursor.build(
                    part,
                    DeclarationContext.class,
                    new DeclarationBuilder(part.sentence().at())::visit));
        } else if (part.tree() != null) {
            cursor.report(CodeProblem.syntax(
                    part.sentence().at(), "Expected a component or END OF, but found another statement."));
        }
        return null;
    }

    private static TypeSpec.@Nullable Member component(@Nullable Statement statement) {
        if (statement instanceof Declaration.Data data) {
            return new TypeSpec.Component(data.name(), data.type(), data.value());
        }
        return statement instanceof Declaration.Type type
                ? new TypeSpec.Component(type.name(), type.type(), null)
                : null;
    }
}

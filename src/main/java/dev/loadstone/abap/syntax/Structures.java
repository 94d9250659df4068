package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.optionalName;

import dev.loadstone.abap.syntax.AbapParser.DeclarationContext;
import dev.loadstone.abap.syntax.AbapParser.IncludeContext;
import dev.loadstone.abap.syntax.AbapParser.PlainDeclarationContext;
import dev.loadstone.abap.syntax.AbapParser.RangesContext;
import dev.loadstone.abap.syntax.AbapParser.StructureBeginContext;
import dev.loadstone.abap.syntax.AbapParser.StructureEndContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the statements from BEGIN OF to END OF into one declaration. */
final class Structures {
    private final Cursor cursor;

    Structures(Cursor cursor) {
        this.cursor = cursor;
    }

    Statement declaration(Part head) {
        Position at = head.sentence().at();
        List<TypeSpec.Member> members = new ArrayList<>();
        List<Part> faulty = new ArrayList<>();
        cursor.readUntil(Set.of("END OF"), part -> {
            TypeSpec.Member member = member(part);
            if (member == null) {
                faulty.add(part);
            } else {
                members.add(member);
            }
        });
        Part end = cursor.close(head, "END OF");
        if (!(head.tree() instanceof StructureBeginContext begin) || end == null || !faulty.isEmpty()) {
            return Blocks.faulty(head, List.of());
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
            return Blocks.faulty(head, List.of());
        }
        TypeSpec type = new TypeSpec.Structure(at, List.copyOf(members));
        boolean table = begin.occurs != null;
        return DeclarationBuilder.declare(
                at, begin.declarer(), name, table ? Types.standardTable(type) : type, null, table);
    }

    private TypeSpec.@Nullable Member member(Part part) {
        if (part.role().equals("BEGIN OF")) {
            return component(declaration(part));
        } else if (part.tree() instanceof IncludeContext) {
            return cursor.build(
                    part,
                    IncludeContext.class,
                    tree -> new TypeSpec.Include(
                            Types.of(tree.typing(), null, null),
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

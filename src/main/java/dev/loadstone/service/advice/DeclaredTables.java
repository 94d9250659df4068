package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.check.SyntaxTrees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which internal tables have no key to search by, as far as their declarations tell. */
final class DeclaredTables {
    private static final int LONGEST_TYPE_CHAIN = 20;

    private final Map<String, TypeSpec> types = new HashMap<>();
    private final Set<String> standard =
            new HashSet<>(Set.of("SOURCE_PACKAGE", "RESULT_PACKAGE", "DATA_PACKAGE", "C_T_DATA"));

    DeclaredTables(List<StatementSite> sites) {
        for (StatementSite site : sites) {
            if (site.statement() instanceof Declaration.Type type) {
                types.put(type.name().text(), type.type());
            } else if (site.statement() instanceof Declaration.Data data) {
                types.put(data.name().text(), data.type());
            } else if (site.statement() instanceof SelectStatement select && select.into() != null) {
                SyntaxTrees.all(select.into(), Expression.InlineData.class)
                        .forEach(inline -> standard.add(inline.name()));
            }
        }
    }

    boolean isSearchedLinearly(Expression table) {
        String name = StatementSite.nameOf(table);
        for (int step = 0; step < LONGEST_TYPE_CHAIN; step++) {
            TypeSpec type = types.get(name);
            if (type instanceof TypeSpec.Table declared) {
                return declared.kind() == TypeSpec.TableKind.STANDARD;
            } else if (type instanceof TypeSpec.Named named) {
                name = named.name().text();
            } else if (type instanceof TypeSpec.Like like) {
                name = StatementSite.nameOf(like.data());
            } else {
                break;
            }
        }
        return standard.contains(name) || name.startsWith("_TY_T_");
    }
}

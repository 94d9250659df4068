package dev.loadstone.data.source.table.session;

import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table as its database spells it. Only such names reach SQL, never what a user typed. */
public record TableName(@Nullable String catalog, @Nullable String schema, String table) {
    private static final Pattern WRITTEN = Pattern.compile("(?:(\"[^\"]+\"|[^.\"]+)\\.)?(\"[^\"]+\"|[^\"]+)");
    private static final Pattern READABLE = Pattern.compile("(?i).*(TABLE|VIEW|SYNONYM|ALIAS)");
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("information_schema", "pg_catalog", "pg_toast");

    static List<TableName> all(Connection connection) throws SQLException {
        return matching(connection, "%").stream()
                .filter(name -> !SYSTEM_SCHEMAS.contains(name.owner().toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** Ignores case where that leaves no doubt. Without a schema, the connection's own comes first. */
    public static TableName find(Connection connection, Name connectionName, String written) throws SQLException {
        Matcher parts = WRITTEN.matcher(written.strip());
        List<TableName> found = List.of();
        if (parts.matches()) {
            String owner = parts.group(1) == null ? null : parts.group(1).replace("\"", "");
            String table = parts.group(2).replace("\"", "");
            found = named(matching(connection, escaped(connection, table)), owner, table);
            found = found.isEmpty() ? named(matching(connection, "%"), owner, table) : found;
            String home = owner != null
                    ? owner
                    : Objects.requireNonNullElse(connection.getSchema(), String.valueOf(connection.getCatalog()));
            List<TableName> atHome =
                    found.stream().filter(name -> name.owner().equals(home)).toList();
            found = atHome.isEmpty() ? found : atHome;
        }
        if (found.size() > 1) {
            throw new Refusal("The table " + written + " of the connection " + connectionName + " could be any of "
                    + found + ".");
        }
        if (found.isEmpty()) {
            throw new Refusal("The connection " + connectionName + " has no table or view " + written + "."
                    + Spelling.hint(written, all(connection)));
        }
        return found.get(0);
    }

    private static List<TableName> named(List<TableName> names, @Nullable String owner, String table) {
        return names.stream()
                .filter(name -> name.table.equalsIgnoreCase(table))
                .filter(name -> owner == null || name.owner().equalsIgnoreCase(owner))
                .toList();
    }

    private static List<TableName> matching(Connection connection, String pattern) throws SQLException {
        List<TableName> names = new ArrayList<>();
        try (ResultSet tables = connection.getMetaData().getTables(null, null, pattern, null)) {
            while (tables.next()) {
                if (READABLE.matcher(String.valueOf(tables.getString("TABLE_TYPE")))
                        .matches()) {
                    names.add(new TableName(
                            tables.getString("TABLE_CAT"),
                            tables.getString("TABLE_SCHEM"),
                            tables.getString("TABLE_NAME")));
                }
            }
        }
        return names;
    }

    public static String escaped(Connection connection, String name) throws SQLException {
        String escape = Objects.requireNonNullElse(connection.getMetaData().getSearchStringEscape(), "");
        return escape.isEmpty()
                ? name
                : name.replace(escape, escape + escape)
                        .replace("_", escape + "_")
                        .replace("%", escape + "%");
    }

    /** MariaDB and its like have catalogs where others have schemas. */
    String owner() {
        return schema != null ? schema : Objects.requireNonNullElse(catalog, "");
    }

    public String sql(String quote) {
        return (owner().isEmpty() ? "" : quoted(owner(), quote) + ".") + quoted(table, quote);
    }

    public static String quoted(String identifier, String quote) {
        return quote + identifier.replace(quote, quote + quote) + quote;
    }

    @Override
    public String toString() {
        return owner().isEmpty() ? table : (owner().contains(".") ? '"' + owner() + '"' : owner()) + "." + table;
    }
}

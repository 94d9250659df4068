package dev.loadstone.data.row;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The Java source of one row class. */
record RowSource(String simpleName, List<SlotForm> forms) {

    String in(String packageName) {
        String source = """
                package %1$s;
                import dev.loadstone.model.value.Storage;
                import dev.loadstone.data.row.Row;
                public final class %2$s extends Row {
                  private static final Storage[] FORMS = {%3$s};
                  %4$s
                  public int size() { return FORMS.length; }
                  public Storage storage(int slot) { return FORMS[slot]; }
                  public void assign(Row other) { %2$s row = (%2$s) other; setUnsetSlots(row.unsetSlots()); %5$s }
                  public Row copy() { %2$s row = new %2$s(); row.assign(this); return row; }
                  %6$s
                }
                """;
        return source.formatted(
                packageName,
                simpleName,
                eachSlot(slot -> "Storage." + forms.get(slot).storage() + ","),
                eachSlot(slot -> "public " + forms.get(slot).javaType() + " f" + slot + ";"),
                eachSlot(slot -> "f" + slot + " = row.f" + slot + ";"),
                forms.stream().distinct().map(this::accessors).collect(Collectors.joining()));
    }

    private String accessors(SlotForm form) {
        String source = """
                public %1$s %2$s(int slot) { switch (slot) { %4$s default: throw noSuchSlot(slot); } }
                public void %3$s(int slot, %1$s value) { switch (slot) { %5$s default: throw noSuchSlot(slot); } }
                """;
        return source.formatted(
                form.javaType(),
                form.getter(),
                form.setter(),
                eachSlot(slot -> forms.get(slot) == form ? "case " + slot + ": return f" + slot + ";" : ""),
                eachSlot(slot -> forms.get(slot) == form ? "case " + slot + ": f" + slot + " = value; return;" : ""));
    }

    private String eachSlot(IntFunction<String> text) {
        return IntStream.range(0, forms.size()).mapToObj(text).collect(Collectors.joining("\n"));
    }
}

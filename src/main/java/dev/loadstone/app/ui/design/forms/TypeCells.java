package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.FieldType.Kind;
import dev.loadstone.model.value.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The three inputs of a field's type. They never hold an impossible type. */
final class TypeCells {
    private static final List<FieldType> USUAL = Stream.of(FieldType.Kind.values())
            .flatMap(TypeCells::examples)
            .map(FieldType::parse)
            .toList();

    private final Consumer<FieldType> edit;
    private final Select<FieldType> kind;
    private final IntegerField length;
    private final IntegerField decimals;
    private FieldType type;

    TypeCells(Inputs inputs, FieldType value, Consumer<FieldType> edit) {
        this.edit = edit;
        this.type = value;
        FieldType usual = USUAL.stream()
                .filter(each -> each.kind() == value.kind() && each.alpha() == value.alpha())
                .findFirst()
                .orElseThrow();
        kind = inputs.select("", USUAL, TypeCells::caption, usual, this::choose);
        length = inputs.integer(
                "", value.length(), chosen -> take(new FieldType(type.kind(), chosen, type.scale(), type.alpha())));
        decimals = inputs.integer("", value.scale(), chosen -> take(FieldType.dec(type.length(), chosen)));
        kind.setAriaLabel("Type");
        length.setAriaLabel("Length");
        decimals.setAriaLabel("Decimals");
        show();
    }

    List<Component> components() {
        return List.of(kind, length, decimals);
    }

    private static String caption(FieldType type) {
        return switch (type.kind()) {
            case CHAR -> type.alpha() ? "Zero-padded (char alpha)" : "Text (char)";
            case NUMC -> "Digits (numc)";
            case STRING -> "Long text (string)";
            case INT -> "Integer (int)";
            case INT8 -> "Large integer (int8)";
            case DEC -> "Decimal (dec)";
            case FLOAT -> "Floating point (float)";
            case DATE -> "Date";
            case TIME -> "Time";
        };
    }

    private void choose(FieldType usual) {
        take(
                isSizedText(usual) && isSizedText(type)
                        ? new FieldType(usual.kind(), type.length(), 0, usual.alpha())
                        : usual);
    }

    private static boolean isSizedText(FieldType type) {
        return type.kind() == Kind.CHAR || type.kind() == Kind.NUMC;
    }

    private void take(FieldType wanted) {
        type = FieldType.parse(wanted.toString());
        edit.accept(type);
        show();
    }

    private void show() {
        length.setValue(type.length());
        length.setClassName("unused", type.length() == 0);
        decimals.setValue(type.scale());
        decimals.setClassName("unused", type.kind() != Kind.DEC);
    }

    private static Stream<String> examples(FieldType.Kind kind) {
        return switch (kind) {
            case CHAR -> Stream.of("char(10)", "char(10) alpha");
            case NUMC -> Stream.of("numc(6)");
            case DEC -> Stream.of("dec(15,2)");
            case STRING, INT, INT8, FLOAT, DATE, TIME -> Stream.of(Words.of(kind));
        };
    }
}

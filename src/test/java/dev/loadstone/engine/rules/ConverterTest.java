package dev.loadstone.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ConverterTest {
    private static final List<FieldType> TYPES = Stream.of(
                    "int", "int8", "dec(3,0)", "dec(9,2)", "dec(15,3)", "dec(18,0)", "dec(18,18)")
            .map(FieldType::parse)
            .toList();

    @Property(seed = "7", tries = 500)
    void rescalingLongsAgreesWithBigDecimal(@ForAll long number) {
        for (FieldType from : TYPES) {
            long value = from.kind() == FieldType.Kind.DEC
                    ? number % BigInteger.TEN.pow(from.length()).longValue()
                    : from.kind() == FieldType.Kind.INT ? (int) number : number;
            for (FieldType to : TYPES) {
                Converter converter = new Converter(from, null, to);
                assertThat(outcome(() -> converter.rescale(value)))
                        .as("%s from %s to %s", value, from, to)
                        .isEqualTo(outcome(() -> Numbers.store(to, BigDecimal.valueOf(value, from.scale()))));
            }
        }
    }

    private static String outcome(Supplier<Object> conversion) {
        try {
            return conversion.get().toString();
        } catch (InvalidValue invalid) {
            return invalid.getMessage();
        }
    }
}

package dev.loadstone.data.source.file.grid;

import dev.loadstone.model.value.InvalidValue;
import java.util.Set;

/** What spreadsheets write into a text file for a formula that failed. */
public final class SpreadsheetErrors {
    /** English, German, French, Spanish, Italian, Portuguese, Dutch and Russian. */
    private static final Set<String> TEXTS = Set.of("""
            #N/A #DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR!
            #NV #WERT! #BEZUG! #ZAHL! #ÜBERLAUF! #VALEUR! #NOM? #NOMBRE! #NUL!
            #N/D #¡DIV/0! #¡VALOR! #¡REF! #¿NOMBRE? #¡NUM! #¡NULO! #VALORE! #RIF! #NOME? #VALOR! #NÚM!
            #N/B #DEEL/0! #WAARDE! #VERW! #NAAM? #GETAL! #Н/Д #ДЕЛ/0! #ЗНАЧ! #ССЫЛКА! #ИМЯ? #ЧИСЛО!""".split("\\s", -1));

    private SpreadsheetErrors() {}

    public static boolean isError(String text) {
        return !text.isEmpty() && text.charAt(0) == '#' && TEXTS.contains(text);
    }

    public static InvalidValue refusal(String text) {
        return new InvalidValue(
                text,
                "is an error of a spreadsheet. Correct it, or add it to empty-as in the source if it means no value");
    }
}

package dev.loadstone.data.source.file.totals;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell that calls its row a total. That alone proves nothing: a company may be called Total.
 *
 * @param word the word for "total", in lower case
 * @param alone whether the cell says nothing else, as "Grand total:" does and "North total" does not
 * @param noName whether it is a phrase such as "Grand total" or "Subtotal", which nothing else is called
 */
record TotalLabel(int column, String word, boolean alone, boolean noName) {
    /** SAP's mark of a sum. */
    static final String STAR = "*";

    private static final Set<String> WORDS = words("""
            total totals subtotal subtotals grandtotal sum sums result results overall
            summe summen gesamt insgesamt gesamtsumme gesamtbetrag endsumme zwischensumme teilsumme
            ergebnis gesamtergebnis teilergebnis zwischenergebnis
            totaux somme résultat totales suma resultado totale totali subtotale somma risultato totais soma
            totaal subtotaal eindtotaal resultaat summa totalt totalsumma delsumma totalsum delsum hovedtotal
            yhteensä razem ogółem wynik celkem součet mezisoučet spolu összesen összeg végösszeg toplam σύνολο
            итого итог всего сумма разом всього
            average mittelwert durchschnitt moyenne promedio
            合计 总计 小计 汇总 合計 總計 総計 小計 集計 합계 총계 소계 총합계""");
    private static final Pattern COMPOUND =
            Pattern.compile("(sub|grand|gesamt|zwischen|teil|eind|del|hoved).+|[小总総總][计計]");
    private static final Set<String> QUALIFIERS =
            words("grand sub sous général general geral generale global complessivo genel ara общий końcowa celkový");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private static final int LONGEST = 120;
    private static final int LETTERS_HASHED = 4;
    private static final BitSet ENDS = new BitSet();

    static {
        for (String word : WORDS) {
            ENDS.set(hash(word, 0, 1));
            ENDS.set(hash(word, word.length() - 1, -1));
        }
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }

    /** The label in a text that begins or ends with a word for "total". */
    static @Nullable TotalLabel in(String text, int column) {
        // This runs for most cells of a file, so a few letters at each end rule out nearly all of them.
        if (text.length() > LONGEST || !(ENDS.get(hash(text, 0, 1)) || ENDS.get(hash(text, text.length() - 1, -1)))) {
            return null;
        }
        List<String> all = BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> words =
                all.stream().filter(word -> !QUALIFIERS.contains(word)).toList();
        if (words.isEmpty()) {
            return null;
        }
        String word = words.get(WORDS.contains(words.get(words.size() - 1)) ? words.size() - 1 : 0);
        if (!WORDS.contains(word)) {
            return null;
        }
        boolean alone = WORDS.containsAll(words);
        return new TotalLabel(
                column,
                word,
                alone,
                alone && (all.size() > 1 || COMPOUND.matcher(word).matches()));
    }

    /** Of the first letters met from that position in that direction, or 0 if a digit comes first. */
    private static int hash(String text, int from, int step) {
        int hash = 0;
        for (int at = from, letters = 0; at >= 0 && at < text.length() && letters < LETTERS_HASHED; at += step) {
            char character = text.charAt(at);
            int lower = character < 0x80 ? character | 0x20 : Character.toLowerCase(character);
            if (character < 0x80 ? lower >= 'a' && lower <= 'z' : Character.isLetter(character)) {
                hash = hash * 31 + lower;
                letters++;
            } else if (letters > 0 || (character >= '0' && character <= '9')) {
                break;
            }
        }
        return hash & 0xFFFF;
    }

    boolean isStar() {
        return word.equals(STAR);
    }
}

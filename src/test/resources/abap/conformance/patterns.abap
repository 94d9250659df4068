*=== the trailing blanks of a regular expression of type c do not count
DATA: pattern(30) VALUE '[^0-9]', text TYPE string VALUE `a1-2`.
REPLACE ALL OCCURRENCES OF REGEX pattern IN text WITH ''.
WRITE text.
*> 12

*=== of a POSIX expression's alternatives the longest wins, of PCRE's the first
WRITE / match( val = `xunfoldable` regex = `un(fold|foldable)` ).
WRITE / match( val = `xunfoldable` pcre = `un(fold|foldable)` ).
WRITE / replace( val = `1 KG 2 K` regex = `K|KG` with = `u` occ = 0 ).
FIND REGEX `^(a|abc)(x)?` IN SECTION OFFSET 1 OF `-abcd` MATCH OFFSET DATA(offset) SUBMATCHES DATA(one) DATA(two).
WRITE / |{ offset } { one } [{ two }]|.
*> unfoldable
*> unfold
*> 1 u 2 u
*> 1 abc []

*=== PCRE is in extended mode, and its dot matches no line break
ASSERT matches( val = `ab` pcre = `a b # a comment` ).
ASSERT matches( val = `a #b` pcre = `a[ #]+b` ) AND matches( val = `a b` pcre = `a\ b` ).
ASSERT matches( val = `a b` pcre = `(?-x)a b` ) AND matches( val = `a #b` regex = `a[ ]#b` ).
ASSERT matches( val = |a\nb| regex = `a.b` ) AND NOT matches( val = |a\nb| pcre = `a.b` ).
FIND PCRE 'A b' IN 'ab' IGNORING CASE.
ASSERT sy-subrc = 0.

*=== SEARCH looks through the lines of a table, not at its header line
DATA: BEGIN OF lines OCCURS 0, text(20), END OF lines.
APPEND 'no' TO lines. APPEND 'a fox' TO lines. APPEND 'the old fox' TO lines.
SEARCH lines FOR 'fox'.
WRITE / |{ sy-subrc } { sy-tabix } { sy-fdpos }|.
SEARCH lines FOR 'fox' STARTING AT 3 AND MARK.
READ TABLE lines INDEX sy-tabix.
WRITE / lines-text.
SEARCH lines FOR 'fox' ENDING AT 1.
WRITE / |{ sy-subrc }|.
SEARCH 'a literal' FOR 'lit'.
WRITE / |{ sy-fdpos }|.
*> 0 2 2
*> the old FOX
*> 4
*> 2

*=== a regular expression of blanks is empty, and invalid
DATA text TYPE string VALUE `a b`.
REPLACE ALL OCCURRENCES OF REGEX ' ' IN text WITH '_'.
*! The regular expression is empty

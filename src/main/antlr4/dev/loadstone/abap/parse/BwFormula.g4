// BW's formula language. Alternatives are in order of precedence.
grammar BwFormula;

options { caseInsensitive = true; }

@lexer::members {
    private boolean afterOperand;

    @Override
    public Token emit() {
        Token token = super.emit();
        afterOperand = token.getType() == NAME || token.getType() == NUMBER || token.getType() == TEXT
                || token.getText().equals(")");
        return token;
    }
}

formula : term EOF ;

term
    : <assoc=right> term operator='**' term                               # binary
    | operator=('-' | '+') term                                           # unary
    | term operator=('*' | '/' | 'DIV' | 'MOD') term                      # binary
    | term operator=('+' | '-') term                                      # binary
    | term operator='&' term                                              # binary
    | term operator=('=' | '<>' | '<' | '<=' | '>' | '>=') term           # binary
    | operator='NOT' term                                                 # unary
    | term operator='AND' term                                            # binary
    | term operator='OR' term                                             # binary
    | '(' term ')'                                                        # parentheses
    | NAME '(' (term (',' term)*)? ')'                                    # call
    | (lookup=NAME '.')? field=(NAME | 'DIV' | 'MOD')                     # field
    | NUMBER                                                              # numeral
    | TEXT                                                                # quoted
    ;

NUMBER : [0-9]+ ('.' [0-9]+)? ;
NAME   : ('/BIC/' | '/BI0/')? [A-Z0-9_]+ | ('SY' | 'SYST') '-' ('DATUM' | 'DATLO' | 'UZEIT' | 'TIMLO' | 'UNAME')
       // After an operand, a slash divides, as in A/B/C.
       | '/' [A-Z0-9_]+ '/' [A-Z0-9_]+ {!afterOperand}?
       ;
TEXT   : '\'' (~['\r\n] | '\'\'')* '\'' ;
BLANK  : [ \t\r\n]+ -> skip ;
OTHER  : . ;

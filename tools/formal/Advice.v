(* How a proof's strategies are read, and what they answer, as docs/proofs.md defines it.
   Nothing here is trusted: a fault could only make the checker refuse. *)
Require Import List Uint63.
Import ListNotations.
Open Scope uint63_scope.

Definition playable (stones : int) : int :=
  (((stones << 1) lor 0x40810204081) lxor stones) land 0xFDFBF7EFDFBF.

Definition threats_along (w one two three : int) : int :=
  let ahead := w >> one in
  let behind := w << one in
  (ahead land (w >> two) land ((w >> three) lor behind)) lor
  (behind land (w << two) land ((w << three) lor ahead)).

(* The cells, empty or not, that make a line with these stones. *)
Definition threats (w : int) : int := Eval cbv beta delta [threats_along] in
  (((w << 1) land (w << 2) land (w << 3)) lor
   threats_along w 6 12 18 lor threats_along w 7 14 21 lor threats_along w 8 16 24)
  land 0xFDFBF7EFDFBF.

Record strategy := { marks : int; pairs : list int }.

Fixpoint partner (pairs : list int) (last moves : int) : int :=
  match pairs with
  | [] => 0
  | both :: rest =>
      if both land last =? 0 then partner rest last moves
      else if both land moves =? 0 then partner rest last moves
      else both land moves
  end.

Fixpoint without_void (pairs : list int) (marks x : int) : int :=
  match pairs with
  | [] => marks
  | both :: rest => without_void rest (if both land x =? 0 then marks else marks lxor (marks land both)) x
  end.

Local Notation "a 'or_else' b" := (let cells := a in if cells =? 0 then b else cells)
  (at level 100, right associativity, only parsing).

(* Cells, of which the leftmost is the answer. *)
Definition answer (s : strategy) (x o last : int) : int :=
  let moves := playable (x lor o) in
  let dangers := threats o in
  moves land dangers or_else
  partner (pairs s) last moves or_else
  let free := moves lxor (moves land ((dangers lor without_void (pairs s) (marks s) x) >> 1)) in
  free land (last << 1) or_else
  free or_else
  moves land (threats x >> 1).

Section Reading.
  Variable byte : int -> int.

  Definition cell (number : int) : int := 1 << (number + number / 6).

  (* Gives the marks, and the place after their last bit. Places count bits. *)
  Fixpoint read_marks (fuel : nat) (empty place marks : int) : int * int :=
    match fuel with
    | O => (marks, place)
    | S fuel =>
        if empty =? 0 then (marks, place) else
        let lowest := empty land (0 - empty) in
        let bit := (byte (place >> 3) >> (place land 7)) land 1 in
        read_marks fuel (empty - lowest) (place + 1) (marks + bit * lowest)
    end.

  Fixpoint read_pairs (fuel : nat) (from until : int) : list int :=
    match fuel with
    | O => []
    | S fuel =>
        if from =? until then [] else
        (cell (byte from) lor cell (byte (from + 1))) :: read_pairs fuel (from + 2) until
    end.

  (* Gives the strategy, and the offset of the byte after it. *)
  Definition read_strategy (pair_count stones offset : int) : strategy * int :=
    let (marks, place) := read_marks 42 (0xFDFBF7EFDFBF lxor stones) (8 * offset) 0 in
    let from := (place + 7) >> 3 in
    let until := from + 2 * pair_count in
    ({| marks := marks; pairs := read_pairs 11 from until |}, until).
End Reading.

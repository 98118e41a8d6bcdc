(* Connect Four on 7 columns and 6 rows. The theorem speaks of nothing but this page. *)
Require Import Arith List.
Import ListNotations.

Inductive player := First | Second.

(* The stones of each column, from the bottom up. Columns and rows count from 0. *)
Definition board := nat -> list player.

Definition empty : board := fun _ => [].

Definition legal (b : board) (c : nat) : Prop := c < 7 /\ length (b c) < 6.

Definition drop (p : player) (c : nat) (b : board) : board :=
  fun d => if d =? c then b d ++ [p] else b d.

Definition holds (b : board) (p : player) (c r : nat) : Prop :=
  c < 7 /\ nth_error (b c) r = Some p.

(* Four in a line: upright, level, rising or falling. *)
Definition four (b : board) (p : player) : Prop :=
  exists c r,
    (forall i, i < 4 -> holds b p c (r + i)) \/
    (forall i, i < 4 -> holds b p (c + i) r) \/
    (forall i, i < 4 -> holds b p (c + i) (r + i)) \/
    (forall i, i < 4 -> holds b p (c + i) (r + 3 - i)).

(* The first player can force a win: in [first_wins] as the side to move, and in [second_loses]
   after having moved. A full board without a line is a draw, and so is neither. *)
Inductive first_wins : board -> Prop :=
| some_move b c :
    legal b c -> second_loses (drop First c b) -> first_wins b

with second_loses : board -> Prop :=
| line_made b :
    four b First -> second_loses b
| every_reply b :
    (exists c, legal b c) ->
    (forall c, legal b c -> ~ four (drop Second c b) Second) ->
    (forall c, legal b c -> first_wins (drop Second c b)) ->
    second_loses b.

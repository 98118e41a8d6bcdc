(* A checker of the claim that the first player wins, and its soundness for any bytes. It follows
   docs/proofs.md, with two differences: play-outs share the remembered positions, and there is no
   [forget]. The hero's stones are x, and the rival's o. *)
Require Import Arith Bool List Lia Uint63 PArray.
Require Import Game Bitboards Advice.
Import ListNotations.
Open Scope uint63_scope.

Definition won (x o : int) : Prop := forall b, encodes b x o -> first_wins b.
Definition lost (x o : int) : Prop := forall b, encodes b x o -> second_loses b.

Lemma in_columns c : In c columns <-> exists n, c = column n /\ (n < 7)%nat.
Proof.
  change columns with (map column (seq 0 7)). rewrite in_map_iff.
  split; intros (n & E & N); exists n; rewrite ?in_seq in *; (split; [congruence | lia]).
Qed.

(** * Remembered positions: a hash table of whole positions *)

Inductive bucket := Last | Entry (x o : int) (rest : bucket).
Definition table := array bucket.

Definition slots := 4194301.
Definition slot (x o : int) : int := ((x * 0x1E3779B97F4A7C15 + o * 0x42B2AE3D27D4EB4F) >> 20) mod slots.

Fixpoint in_bucket (x o : int) (entries : bucket) : bool :=
  match entries with
  | Last => false
  | Entry x' o' rest => if (if x =? x' then o =? o' else false) then true else in_bucket x o rest
  end.

Definition remembered (t : table) (x o : int) : bool := in_bucket x o t.[slot x o].
Definition remember (t : table) (x o : int) : table := let i := slot x o in t.[i <- Entry x o t.[i]].

Definition all_lost (t : table) : Prop := forall i x o, in_bucket x o t.[i] = true -> lost x o.

Lemma remembered_lost t x o : all_lost t -> remembered t x o = true -> lost x o.
Proof. intros T. apply T. Qed.

Lemma remember_lost t x o : all_lost t -> lost x o -> all_lost (remember t x o).
Proof.
  intros T L i y p. unfold remember. generalize (slot x o). intros j. cbv zeta.
  destruct (eqs j i) as [-> | N]; [|rewrite get_set_other by exact N; apply T].
  destruct (i <? length t) eqn:I.
  - rewrite get_set_same by exact I. cbn [in_bucket].
    destruct (eqbP y x) as [->%to_Z_inj|], (eqbP p o) as [->%to_Z_inj|]; auto; apply T.
  - rewrite get_out_of_bounds, default_set, <- (get_out_of_bounds _ t i I) by now rewrite length_set.
    apply T.
Qed.

(** * One move of each side, with a state that keeps an invariant *)

Section Moves.
  Context {state : Type}.

  (* Plays in the leftmost column that holds a cell of [choice]. *)
  Fixpoint hero_plays (next : int -> option state) (x o choice : int) (cs : list int) :=
    match cs with
    | [] => None
    | c :: cs =>
        if choice land c =? 0 then hero_plays next x o choice cs else
        let move := landing (x lor o) c in
        if move =? 0 then None else next (x lor move)
    end.

  (* [visit] takes the rival's stones and its move, where the hero does not win at once. *)
  Fixpoint each_reply (visit : int -> int -> state -> option state) (x o wins : int)
      (cs : list int) (s : state) : option state :=
    match cs with
    | [] => Some s
    | c :: cs =>
        let move := landing (x lor o) c in
        if move =? 0 then each_reply visit x o wins cs s else
        let o' := o lor move in
        if has_four o' then None else
        let choice := wins land playable (x lor o') in
        let result :=
          if choice =? 0 then visit o' move s
          else hero_plays (fun x' => if has_four x' then Some s else None) x o' choice columns in
        match result with
        | Some s => each_reply visit x o wins cs s
        | None => None
        end
    end.

  Definition replies visit (x o : int) (s : state) : option state :=
    if existsb (fun c => negb (landing (x lor o) c =? 0)) columns
    then each_reply visit x o (threats x) columns s else None.

  Variable valid : state -> Prop.

  Definition proves (result : option state) (fact : Prop) : Prop :=
    match result with Some s => valid s /\ fact | None => True end.

  Lemma proves_weaken result (p q : Prop) : proves result p -> (p -> q) -> proves result q.
  Proof. destruct result; cbn; tauto. Qed.

  Lemma hero_plays_sound next x o choice :
    (forall x', proves (next x') (lost x' o)) -> proves (hero_plays next x o choice columns) (won x o).
  Proof.
    intros Next. generalize (incl_refl columns). generalize columns at 1 3.
    induction l as [|c cs IH]; [easy|]. intros [(n & -> & N)%in_columns Rest]%incl_cons_inv.
    cbn [hero_plays]. destruct (choice land _ =? 0); [auto|].
    destruct (landing _ _ =? 0) eqn:M; [exact I|].
    apply (proves_weaken _ _ _ (Next _)). intros L b E. apply (landing_legal _ _ _ _ E N) in M.
    now apply (some_move _ _ M), L, encodes_first.
  Qed.

  Definition answered (x o c : int) : Prop :=
    let move := landing (x lor o) c in
    (move =? 0) = false -> has_four (o lor move) = false /\ won x (o lor move).

  Lemma each_reply_sound visit x o wins :
    (forall o' move s, valid s -> proves (visit o' move s) (won x o')) ->
    forall cs s, valid s -> proves (each_reply visit x o wins cs s) (Forall (answered x o) cs).
  Proof.
    intros Visit. induction cs as [|c cs IH]; intros s V; [now split|]. cbn [each_reply].
    destruct (landing (x lor o) c =? 0) eqn:M.
    { apply (proves_weaken _ _ _ (IH s V)). constructor; [red; cbv zeta; congruence | assumption]. }
    set (o' := o lor landing _ c). destruct (has_four o') eqn:F; [exact I|].
    set (result := if wins land _ =? 0 then _ else _).
    assert (R : proves result (won x o')).
    { unfold result. destruct (wins land _ =? 0); [auto|]. apply hero_plays_sound.
      intros x'. destruct (has_four x') eqn:Line; [|exact I]. split; [exact V|].
      intros b (Fits & X & _). now apply line_made, (has_four_spec _ _ _ Fits X). }
    destruct result as [s'|]; [|exact I]. destruct R as [V' W].
    apply (proves_weaken _ _ _ (IH s' V')). constructor; [now split | assumption].
  Qed.

  Lemma replies_sound visit x o s :
    (forall o' move s, valid s -> proves (visit o' move s) (won x o')) ->
    valid s -> proves (replies visit x o s) (lost x o).
  Proof.
    intros Visit V. unfold replies. destruct (existsb _ _) eqn:Room; [|exact I].
    apply (proves_weaken _ _ _ (each_reply_sound _ _ _ _ Visit _ _ V)).
    rewrite Forall_forall. intros All b E.
    assert (A : forall c, legal b c -> ~ four (drop Second c b) Second /\ first_wins (drop Second c b)).
    { intros c L. pose proof (encodes_second _ _ _ _ E L) as E'. pose proof L as [C _].
      destruct (All (column c)) as [F W]; [apply in_columns; eauto | now apply (landing_legal b) |].
      split; [|exact (W _ E')]. destruct E' as (Fits & _ & O).
      now rewrite <- (has_four_spec _ _ _ Fits O), F. }
    apply every_reply; [|apply A..].
    apply existsb_exists in Room as (c & (n & -> & N)%in_columns & M%negb_true_iff).
    exists n. now apply (landing_legal _ _ _ _ E N).
  Qed.
End Moves.

(** * Play-outs. Each call uses a unit of fuel, and a game has 21 moves of each side *)

Fixpoint play_out (fuel : nat) (plan : strategy) (x o : int) (t : table) : option table :=
  match fuel with
  | O => None
  | S fuel =>
      if remembered t x o then Some t else
      let visit o' last t :=
        hero_plays (fun x' => play_out fuel plan x' o' t) x o' (answer plan x o' last) columns in
      match replies visit x o t with
      | Some t => Some (remember t x o)
      | None => None
      end
  end.

Lemma play_out_sound fuel plan :
  forall x o t, all_lost t -> proves all_lost (play_out fuel plan x o t) (lost x o).
Proof.
  induction fuel as [|fuel IH]; intros x o t T; [exact I|]. cbn [play_out].
  destruct (remembered t x o) eqn:R; [split; eauto using remembered_lost|].
  set (result := replies _ x o t).
  assert (P : proves all_lost result (lost x o)) by (apply replies_sound; auto using hero_plays_sound).
  destruct result; [|exact I]. destruct P. split; auto using remember_lost.
Qed.

(** * Steps *)

Section Steps.
  Variable byte : int -> int.

  Record reader := Reader { proven : table; offset : int; latest : strategy }.

  Definition hero_moves (follow : int -> int -> reader -> option reader) (x o : int) (r : reader) :=
    let step := byte (offset r) in
    hero_plays (fun x' => follow (step >> 4) x' (Reader (proven r) (offset r + 1) (latest r)))
      x o (63 << (7 * (step land 15))) columns.

  Fixpoint follow (fuel : nat) (o kind x : int) (r : reader) : option reader :=
    match fuel with
    | O => None
    | S fuel =>
        if kind =? 0 then
          match replies (fun o' _ => hero_moves (follow fuel o') x o') x o r with
          | Some r => Some (Reader (remember (proven r) x o) (offset r) (latest r))
          | None => None
          end
        else if kind =? 1 then
          if remembered (proven r) x o then Some r
          else if remembered (proven r) (mirror x) (mirror o) then Some r
          else None
        else
          let (plan, after) := if kind <? 4 then (latest r, offset r)
                               else read_strategy byte (kind - 4) (x lor o) (offset r) in
          match play_out 21 plan x o (proven r) with
          | Some t => Some (Reader t after plan)
          | None => None
          end
    end.

  (* The steps follow a header of 14 bytes, on which nothing depends. *)
  Definition check : bool :=
    let start := Reader (make slots Last) 14 {| marks := 0; pairs := [] |} in
    if hero_moves (follow 21 0) 0 0 start then true else false.

  Let valid (r : reader) : Prop := all_lost (proven r).

  Lemma follow_sound fuel :
    forall o kind x r, valid r -> proves valid (follow fuel o kind x r) (lost x o).
  Proof.
    induction fuel as [|fuel IH]; intros o kind x r V; [exact I|]. cbn [follow].
    destruct (kind =? 0); [|destruct (kind =? 1)].
    - set (result := replies _ x o r).
      assert (P : proves valid result (lost x o)).
      { apply replies_sound; [|exact V]. intros. apply hero_plays_sound. intros. now apply IH. }
      destruct result; [|exact I]. destruct P. split; [now apply remember_lost | assumption].
    - destruct (remembered _ x o) eqn:R; [split; eauto using remembered_lost|].
      destruct (remembered _ (mirror x) _) eqn:M; [|exact I]. split; [exact V|].
      intros b E. now apply reflected_loses, (remembered_lost _ _ _ V M), encodes_mirror.
    - destruct (if kind <? 4 then _ else _) as [plan after].
      pose proof (play_out_sound 21 plan x o _ V) as P. now destruct (play_out _ _ _ _ _).
  Qed.

  Theorem check_sound : check = true -> first_wins empty.
  Proof.
    unfold check. cbv zeta. set (result := hero_moves _ _ _ _).
    assert (P : proves valid result (won 0 0)).
    { apply hero_plays_sound. intros. apply follow_sound. intros i x o. cbn [proven].
      now rewrite get_make. }
    clearbody result. destruct result; [|discriminate]. intros _. apply P, encodes_empty.
  Qed.
End Steps.

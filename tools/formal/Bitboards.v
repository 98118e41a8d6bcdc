(* A player's stones as one machine integer, and what each operation on it means in the game.
   Column c and row r is bit 7c + r. Row 6 stays empty, so no line runs over an edge. *)
Require Import Arith ZArith Bool List Lia Uint63.
Require Import Game Mirror.
Import ListNotations.

Section Operations.
  Open Scope uint63_scope.

  Definition column (c : nat) : int := 63 << of_Z (Z.of_nat (7 * c)).
  Definition columns : list int := Eval vm_compute in map column (seq 0 7).

  (* The lowest empty cell of a column, or 0 if it is full. *)
  Definition landing (stones column : int) : int :=
    (((stones << 1) lor 0x40810204081) lxor stones) land column.

  Definition starts (w step twice : int) : int :=
    let pairs := w land (w >> step) in pairs land (pairs >> twice).

  Definition has_four (w : int) : bool :=
    if starts w 1 2 lor starts w 7 14 lor starts w 8 16 lor starts w 6 12 =? 0 then false else true.

  Definition mirror (w : int) : int :=
    (w land 63) << 42 lor ((w >> 7) land 63) << 35 lor ((w >> 14) land 63) << 28 lor
    ((w >> 21) land 63) << 21 lor ((w >> 28) land 63) << 14 lor ((w >> 35) land 63) << 7 lor
    ((w >> 42) land 63) << 0.
End Operations.

Open Scope nat_scope.

(** * Integers as sets of bits *)

Definition has (w : int) (i : nat) : Prop := Z.testbit (to_Z w) (Z.of_nat i) = true.

Lemma has_land v w i : has (v land w) i <-> has v i /\ has w i.
Proof. unfold has. now rewrite land_spec', Z.land_spec, andb_true_iff. Qed.

Lemma has_lor v w i : has (v lor w) i <-> has v i \/ has w i.
Proof. unfold has. now rewrite lor_spec', Z.lor_spec, orb_true_iff. Qed.

Lemma has_lxor v w i : has (v lxor w) i <-> has v i /\ ~ has w i \/ ~ has v i /\ has w i.
Proof.
  unfold has. rewrite lxor_spec', Z.lxor_spec.
  destruct (Z.testbit (to_Z v) _), (Z.testbit (to_Z w) _); cbn; intuition congruence.
Qed.

Lemma has_lsr n w s i : to_Z s = Z.of_nat n -> has (w >> s) i <-> has w (i + n).
Proof. intros S. unfold has. now rewrite lsr_spec, S, Z.div_pow2_bits, Nat2Z.inj_add by lia. Qed.

Lemma has_lsl n w s i :
  to_Z s = Z.of_nat n -> has (w << s) i <-> n <= i < 63 /\ has w (i - n).
Proof.
  intros S. unfold has. rewrite lsl_spec, S. change wB with (2 ^ 63)%Z.
  rewrite Z.testbit_mod_pow2, Z.mul_pow2_bits, andb_true_iff, Z.ltb_lt by lia.
  destruct (le_lt_dec n i).
  - rewrite Nat2Z.inj_sub by lia. intuition lia.
  - rewrite Z.testbit_neg_r by lia. intuition (lia || discriminate).
Qed.

Lemma has_zero i : ~ has 0 i.
Proof. unfold has. now rewrite to_Z_0, Z.bits_0. Qed.

Lemma nonzero w : (w =? 0)%uint63 = false <-> exists i, has w i.
Proof.
  rewrite eqb_false_spec. split.
  - intros N. exists (Z.to_nat (Z.log2 (to_Z w))). unfold has.
    rewrite Z2Nat.id by apply Z.log2_nonneg. apply Z.bit_log2.
    assert (to_Z w <> 0%Z) by (contradict N; now apply to_Z_inj).
    pose proof (to_Z_bounded w). lia.
  - intros [i H] ->. now apply has_zero in H.
Qed.

Lemma has_63 i : has 63 i <-> i < 6.
Proof.
  unfold has. change (to_Z 63) with (Z.ones 6). rewrite Z.ones_spec_iff; lia.
Qed.

Lemma has_column c i : c < 7 -> has (column c) i <-> 7 * c <= i < 7 * c + 6.
Proof.
  intros C. unfold column. rewrite (has_lsl (7 * c)), has_63; [lia|].
  do 7 (destruct c; [reflexivity|]). lia.
Qed.

Lemma has_bottom c r : c < 7 -> r < 6 -> has 0x40810204081 (7 * c + r) <-> r = 0.
Proof.
  intros C R.
  do 7 (destruct c; [do 6 (destruct r; [now vm_compute|]); lia|]). lia.
Qed.

Lemma has_starts n w step twice i :
  to_Z step = Z.of_nat n -> to_Z twice = Z.of_nat (2 * n) ->
  has (starts w step twice) i <-> forall k, k < 4 -> has w (i + k * n).
Proof.
  intros S T. unfold starts.
  rewrite has_land, (has_lsr _ _ _ _ T), !has_land, !(has_lsr _ _ _ _ S).
  replace (i + 2 * n + n) with (i + 3 * n) by lia. replace (i + n) with (i + 1 * n) by lia.
  replace (has w i) with (has w (i + 0 * n)) by (f_equal; lia).
  split; [|intuition]. intros H k K. do 4 (destruct k; [tauto|]). lia.
Qed.

(** * Boards as integers *)

Definition shows (b : board) (p : player) (w : int) : Prop :=
  forall i, has w i <-> exists c r, i = 7 * c + r /\ holds b p c r.

Definition fits (b : board) : Prop := forall c, c < 7 -> length (b c) <= 6.

(* The first player's stones are x, and the second's o. *)
Definition encodes (b : board) (x o : int) : Prop := fits b /\ shows b First x /\ shows b Second o.

Lemma encodes_empty : encodes empty 0 0.
Proof.
  assert (forall p, shows empty p 0).
  { split; [now intros H%has_zero | now intros (c & [|r] & _ & _ & H)]. }
  split; [intros c _; cbn; lia | auto].
Qed.

Lemma holds_low b p c r : holds b p c r -> r < length (b c).
Proof. intros [_ H]. apply nth_error_Some. congruence. Qed.

Lemma holds_inside b p c r : fits b -> holds b p c r -> c < 7 /\ r < 6.
Proof. intros F H. pose proof (holds_low _ _ _ _ H). destruct H as [C _]. specialize (F c C). lia. Qed.

Lemma shows_cell b p w c r :
  fits b -> shows b p w -> r < 7 -> has w (7 * c + r) <-> holds b p c r.
Proof.
  intros F S R. rewrite (S _). split; [|eauto]. intros (d & s & E & H).
  pose proof (holds_inside _ _ _ _ F H). replace c with d by lia. now replace r with s by lia.
Qed.

(** * Lines *)

Theorem has_four_spec b p w : fits b -> shows b p w -> has_four w = true <-> four b p.
Proof.
  intros F S.
  assert (Lines : has_four w = true <->
                  exists i n, In n [1; 7; 8; 6] /\ forall k, k < 4 -> has w (i + k * n)).
  { unfold has_four. set (all := (_ lor starts w 6 12)%uint63).
    transitivity (exists i, has all i); [rewrite <- nonzero; now destruct (all =? 0)%uint63|].
    split; intros [i H]; exists i; revert H; unfold all;
      rewrite !has_lor, (has_starts 1 w 1), (has_starts 7 w 7), (has_starts 8 w 8),
        (has_starts 6 w 6) by reflexivity.
    - intros [[[H | H] | H] | H]; eexists; (split; [|exact H]); cbn; tauto.
    - intros (n & [<- | [<- | [<- | [<- | []]]]] & H); tauto. }
  rewrite Lines. split.
  - intros (i & n & N & H).
    assert (Cell : forall k, k < 4 -> exists c r, i + k * n = 7 * c + r /\ r < 6 /\ holds b p c r).
    { intros k K. destruct (proj1 (S _) (H k K)) as (c & r & E & Hold).
      exists c, r. now pose proof (holds_inside _ _ _ _ F Hold). }
    destruct (Cell 0) as (c0 & r0 & E0 & R0 & H0), (Cell 1) as (c1 & r1 & E1 & R1 & H1),
      (Cell 2) as (c2 & r2 & E2 & R2 & H2), (Cell 3) as (c3 & r3 & E3 & R3 & H3); try lia.
    assert (Same : forall c r d s, holds b p c r -> d = c /\ s = r -> holds b p d s)
      by now intros ? ? ? ? ? [-> ->].
    clear Lines Cell H. exists c0.
    destruct N as [<- | [<- | [<- | [<- | []]]]];
      [exists r0; left | exists r0; right; left | exists r0; right; right; left
      | exists r3; right; right; right];
      (intros [|[|[|[|k]]]] K;
       [apply (Same _ _ _ _ H0) | apply (Same _ _ _ _ H1) | apply (Same _ _ _ _ H2)
       | apply (Same _ _ _ _ H3) | ]; lia).
  - intros (c & r & [H | [H | [H | H]]]);
      [exists (7 * c + r), 1 | exists (7 * c + r), 7 | exists (7 * c + r), 8
      | exists (7 * c + r + 3), 6];
      (split; [cbn; tauto|]); intros k K; apply S; do 2 eexists; (split; [|exact (H k K)]); lia.
Qed.

(** * Moves *)

Lemma has_stone b x o c r :
  encodes b x o -> c < 7 -> r < 7 -> has (x lor o) (7 * c + r) <-> r < length (b c).
Proof.
  intros (F & X & O) C R.
  rewrite has_lor, (shows_cell _ _ _ _ _ F X R), (shows_cell _ _ _ _ _ F O R). split.
  - now intros [H%holds_low | H%holds_low].
  - rewrite <- nth_error_Some. unfold holds. destruct (nth_error (b c) r) as [[]|]; tauto.
Qed.

Lemma has_landing b x o c i :
  encodes b x o -> c < 7 ->
  has (landing (x lor o) (column c)) i <-> length (b c) < 6 /\ i = 7 * c + length (b c).
Proof.
  intros E C. unfold landing. rewrite has_land, has_column by exact C.
  destruct (le_lt_dec (7 * c) i); [|lia]. destruct (le_lt_dec (7 * c + 6) i); [lia|].
  assert (exists r, r < 6 /\ i = 7 * c + r) as (r & R & ->) by (exists (i - 7 * c); lia).
  rewrite has_lxor, has_lor, (has_lsl 1), has_bottom, (has_stone _ _ _ c r E) by (reflexivity || lia).
  destruct r as [|r]; [intuition lia|].
  replace (7 * c + S r - 1) with (7 * c + r) by lia. rewrite (has_stone _ _ _ c r E); lia.
Qed.

Theorem landing_legal b x o c :
  encodes b x o -> c < 7 -> (landing (x lor o) (column c) =? 0)%uint63 = false <-> legal b c.
Proof.
  intros E C. rewrite nonzero. split.
  - now intros [i H%(has_landing _ _ _ _ _ E C)].
  - intros [_ L]. eexists. now apply (has_landing _ _ _ _ _ E C).
Qed.

Lemma holds_drop b p c q d r :
  c < 7 -> holds (drop p c b) q d r <-> holds b q d r \/ q = p /\ d = c /\ r = length (b c).
Proof.
  intros C. unfold holds, drop. destruct (Nat.eqb_spec d c) as [->|]; [|tauto].
  destruct (le_lt_dec (length (b c)) r) as [L | L].
  - rewrite nth_error_app2, (proj2 (nth_error_None (b c) r)) by exact L.
    destruct (r - length (b c)) as [|[|]] eqn:D; cbn; intuition (congruence || lia).
  - rewrite nth_error_app1 by exact L. intuition lia.
Qed.

Lemma fits_drop b p c : fits b -> legal b c -> fits (drop p c b).
Proof.
  intros F [_ L] d D. unfold drop. destruct (Nat.eqb_spec d c) as [->|]; [|auto].
  rewrite app_length. cbn. lia.
Qed.

Lemma shows_drop_own b x o p c w :
  encodes b x o -> legal b c -> shows b p w ->
  shows (drop p c b) p (w lor landing (x lor o) (column c)).
Proof.
  intros E [C L] S i. rewrite has_lor, (S i), (has_landing _ _ _ _ _ E C). split.
  - intros [(d & r & I & H) | [_ I]]; do 2 eexists; (split; [exact I|]); apply holds_drop; auto.
  - intros (d & r & I & [H | (_ & -> & ->)]%holds_drop); eauto.
Qed.

Lemma shows_drop_other b p q c w : legal b c -> q <> p -> shows b q w -> shows (drop p c b) q w.
Proof.
  intros [C _] N S i. rewrite (S i).
  split; intros (d & r & I & H); exists d, r; revert H; rewrite holds_drop; tauto.
Qed.

Theorem encodes_first b x o c :
  encodes b x o -> legal b c -> encodes (drop First c b) (x lor landing (x lor o) (column c)) o.
Proof.
  intros E L. pose proof E as (F & X & O).
  split; [now apply fits_drop|]. split; [now apply shows_drop_own | now apply shows_drop_other].
Qed.

Theorem encodes_second b x o c :
  encodes b x o -> legal b c -> encodes (drop Second c b) x (o lor landing (x lor o) (column c)).
Proof.
  intros E L. pose proof E as (F & X & O).
  split; [now apply fits_drop|]. split; [now apply shows_drop_other | now apply shows_drop_own].
Qed.

(** * Mirror images *)

Definition reflected (b : board) : board := fun c => b (6 - c).

Lemma has_mirror w i :
  has (mirror w) i <-> exists c r, c < 7 /\ r < 6 /\ i = 7 * c + r /\ has w (7 * (6 - c) + r).
Proof.
  assert (Part : forall c v s, c < 7 -> to_Z s = Z.of_nat (7 * c) ->
            (forall r, has v r <-> has w (r + 7 * (6 - c))) ->
            has ((v land 63) << s) i <-> exists r, r < 6 /\ i = 7 * c + r /\ has w (7 * (6 - c) + r)).
  { intros c v s C S V. rewrite (has_lsl _ _ _ _ S), has_land, has_63, V, Nat.add_comm. split.
    - exists (i - 7 * c). intuition lia.
    - intros (r & R & -> & H). replace (7 * c + r - 7 * c) with r by lia. intuition lia. }
  unfold mirror. rewrite !has_lor.
  rewrite (Part 6 w), (Part 5 (w >> 7)%uint63), (Part 4 (w >> 14)%uint63),
    (Part 3 (w >> 21)%uint63), (Part 2 (w >> 28)%uint63), (Part 1 (w >> 35)%uint63),
    (Part 0 (w >> 42)%uint63); clear Part;
    try (lia || reflexivity || (intro; now apply has_lsr) || (intro; now rewrite Nat.add_0_r)).
  split.
  - intros [[[[[[H | H] | H] | H] | H] | H] | H]; destruct H as [r H];
      (eexists; exists r; split; [|exact H]); lia.
  - intros (c & r & C & H). do 7 (destruct c; [eauto 9|]). lia.
Qed.

Theorem encodes_mirror b x o : encodes b x o -> encodes (reflected b) (mirror x) (mirror o).
Proof.
  intros (F & X & O).
  assert (G : fits (reflected b)) by (intros c C; apply F; lia).
  enough (forall p w, shows b p w -> shows (reflected b) p (mirror w)) by (split; auto).
  intros p w S i. rewrite has_mirror. split.
  - intros (c & r & C & R & I & H). apply (shows_cell _ _ _ _ _ F S) in H as [_ H]; [|lia].
    now exists c, r.
  - intros (c & r & I & H). destruct (holds_inside _ _ _ _ G H) as [C R]. exists c, r.
    rewrite (shows_cell _ _ _ _ _ F S) by lia. repeat split; (lia || apply H).
Qed.

Theorem reflected_loses b : second_loses (reflected b) -> second_loses b.
Proof. intros L. apply (mirrored_loses _ L), mirrored_sym. now intros c C. Qed.

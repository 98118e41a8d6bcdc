(* A position and its mirror image have the same result. *)
Require Import Arith List Lia.
Require Import Game.

Definition mirrored (a b : board) : Prop := forall c, c < 7 -> b c = a (6 - c).

Lemma mirrored_sym a b : mirrored a b -> mirrored b a.
Proof. intros M c C. rewrite M by lia. f_equal. lia. Qed.

Lemma mirrored_legal a b c : mirrored a b -> legal a c -> legal b (6 - c).
Proof. intros M [C L]. split; [lia|]. now rewrite <- (mirrored_sym _ _ M c C). Qed.

Lemma mirrored_drop a b p c :
  mirrored a b -> c < 7 -> mirrored (drop p c a) (drop p (6 - c) b).
Proof.
  intros M C d D. unfold drop. rewrite (M d D).
  destruct (Nat.eqb_spec d (6 - c)), (Nat.eqb_spec (6 - d) c); reflexivity || lia.
Qed.

Lemma mirrored_holds a b p c r d s :
  mirrored a b -> holds a p c r -> d = 6 - c -> s = r -> holds b p d s.
Proof. intros M [C H] -> ->. split; [lia|]. now rewrite <- (mirrored_sym _ _ M c C). Qed.

Lemma mirrored_four a b p : mirrored a b -> four a p -> four b p.
Proof.
  intros M (c & r & [H | H]).
  - exists (6 - c), r. left. intros i I. now apply (mirrored_holds _ _ _ _ _ _ _ M (H i I)).
  - exists (3 - c), r. right.
    destruct H as [H | [H | H]]; [left | right; right | right; left];
      intros i I; destruct (H 3) as [C _]; try lia;
      (eapply (mirrored_holds _ _ _ _ _ _ _ M); [apply (H (3 - i)) | |]); lia.
Qed.

Scheme wins_induction := Minimality for first_wins Sort Prop
  with loses_induction := Minimality for second_loses Sort Prop.

Theorem mirrored_loses a : second_loses a -> forall b, mirrored a b -> second_loses b.
Proof.
  revert a.
  apply (loses_induction (fun a => forall b, mirrored a b -> first_wins b)
                         (fun a => forall b, mirrored a b -> second_loses b)).
  - intros a c L _ IH b M. apply some_move with (6 - c); [now apply mirrored_legal with a|].
    apply IH, mirrored_drop, L. exact M.
  - intros a F b M. now apply line_made, mirrored_four with a.
  - intros a [c L] Safe _ IH b M. pose proof (mirrored_sym _ _ M) as W. apply every_reply.
    + exists (6 - c). now apply mirrored_legal with a.
    + intros d D F. apply (Safe _ (mirrored_legal _ _ _ W D)).
      revert F. apply mirrored_four, mirrored_drop, D. exact W.
    + intros d D. apply (IH _ (mirrored_legal _ _ _ W D)).
      apply mirrored_sym, mirrored_drop, D. exact W.
Qed.

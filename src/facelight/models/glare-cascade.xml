<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-1.33953</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 107 5.295303e-01</internalNodes><leafValues>-0.53279 0.74050</leafValues></_>
<_><internalNodes>0 -1 517 1.297594e-02</internalNodes><leafValues>-0.25418 0.42890</leafValues></_>
<_><internalNodes>0 -1 95 1.236652e+00</internalNodes><leafValues>-0.09243 0.63945</leafValues></_>
<_><internalNodes>0 -1 6 8.541046e-03</internalNodes><leafValues>-0.24281 0.12527</leafValues></_>
<_><internalNodes>0 -1 148 -1.334141e-02</internalNodes><leafValues>0.38643 -0.08501</leafValues></_>
<_><internalNodes>0 -1 374 5.388364e-02</internalNodes><leafValues>-0.05054 0.39247</leafValues></_>
<_><internalNodes>0 -1 313 4.230672e-02</internalNodes><leafValues>-0.09126 0.16934</leafValues></_>
<_><internalNodes>0 -1 47 -7.408331e-02</internalNodes><leafValues>-0.43986 0.03297</leafValues></_>
<_><internalNodes>0 -1 252 -5.448797e-03</internalNodes><leafValues>0.10711 -0.12408</leafValues></_>
<_><internalNodes>0 -1 79 4.135597e-01</internalNodes><leafValues>0.09337 -0.15977</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.11575</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 406 4.966272e-01</internalNodes><leafValues>-0.49529 0.72311</leafValues></_>
<_><internalNodes>0 -1 51 7.027216e-02</internalNodes><leafValues>-0.23112 0.38754</leafValues></_>
<_><internalNodes>0 -1 226 1.486245e+00</internalNodes><leafValues>-0.05571 0.81685</leafValues></_>
<_><internalNodes>0 -1 465 7.993408e-03</internalNodes><leafValues>-0.06943 0.30193</leafValues></_>
<_><internalNodes>0 -1 476 4.123938e-02</internalNodes><leafValues>-0.09460 0.22883</leafValues></_>
<_><internalNodes>0 -1 622 1.384585e-02</internalNodes><leafValues>-0.15520 0.11087</leafValues></_>
<_><internalNodes>0 -1 481 1.155496e-02</internalNodes><leafValues>-0.04664 0.35994</leafValues></_>
<_><internalNodes>0 -1 224 -1.361690e-02</internalNodes><leafValues>0.27561 -0.06512</leafValues></_>
<_><internalNodes>0 -1 1 8.191476e-03</internalNodes><leafValues>-0.06599 0.18765</leafValues></_>
<_><internalNodes>0 -1 270 4.966272e-01</internalNodes><leafValues>0.11565 -0.23612</leafValues></_>
<_><internalNodes>0 -1 357 1.146939e+00</internalNodes><leafValues>-0.05937 0.29966</leafValues></_>
<_><internalNodes>0 -1 322 -7.606004e-04</internalNodes><leafValues>0.07562 -0.12940</leafValues></_>
<_><internalNodes>0 -1 441 -1.255865e-02</internalNodes><leafValues>0.21541 -0.04831</leafValues></_>
<_><internalNodes>0 -1 585 3.987293e-01</internalNodes><leafValues>-0.04805 0.19200</leafValues></_>
<_><internalNodes>0 -1 264 6.902585e-03</internalNodes><leafValues>-0.09488 0.12396</leafValues></_>
<_><internalNodes>0 -1 279 2.442151e-03</internalNodes><leafValues>-0.11327 0.08728</leafValues></_>
<_><internalNodes>0 -1 451 -1.516967e-04</internalNodes><leafValues>-0.19213 0.06366</leafValues></_>
<_><internalNodes>0 -1 51 7.027216e-02</internalNodes><leafValues>0.08273 -0.11912</leafValues></_>
<_><internalNodes>0 -1 402 1.962383e-02</internalNodes><leafValues>-0.10888 0.10890</leafValues></_>
<_><internalNodes>0 -1 83 2.607104e-04</internalNodes><leafValues>0.07627 -0.10403</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.19493</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 353 6.806282e-01</internalNodes><leafValues>-0.44860 0.76673</leafValues></_>
<_><internalNodes>0 -1 437 3.934146e-02</internalNodes><leafValues>-0.19064 0.40358</leafValues></_>
<_><internalNodes>0 -1 276 1.397643e+00</internalNodes><leafValues>-0.06718 0.70024</leafValues></_>
<_><internalNodes>0 -1 19 2.901657e-02</internalNodes><leafValues>-0.09609 0.23046</leafValues></_>
<_><internalNodes>0 -1 573 -6.929820e-03</internalNodes><leafValues>0.13491 -0.15918</leafValues></_>
<_><internalNodes>0 -1 340 1.005044e-03</internalNodes><leafValues>-0.17767 0.09113</leafValues></_>
<_><internalNodes>0 -1 371 2.597598e-02</internalNodes><leafValues>-0.07267 0.24084</leafValues></_>
<_><internalNodes>0 -1 66 1.917911e-02</internalNodes><leafValues>-0.05000 0.20754</leafValues></_>
<_><internalNodes>0 -1 554 -3.777290e-04</internalNodes><leafValues>-0.18661 0.04426</leafValues></_>
<_><internalNodes>0 -1 86 2.421557e-02</internalNodes><leafValues>-0.09803 0.08495</leafValues></_>
<_><internalNodes>0 -1 447 1.822051e-02</internalNodes><leafValues>-0.13429 0.06650</leafValues></_>
<_><internalNodes>0 -1 353 6.806282e-01</internalNodes><leafValues>0.09210 -0.24775</leafValues></_>
<_><internalNodes>0 -1 415 3.166989e-02</internalNodes><leafValues>-0.06064 0.16258</leafValues></_>
<_><internalNodes>0 -1 133 1.314544e-02</internalNodes><leafValues>-0.12617 0.07906</leafValues></_>
<_><internalNodes>0 -1 40 8.987715e-04</internalNodes><leafValues>0.04825 -0.15783</leafValues></_>
<_><internalNodes>0 -1 339 1.226581e-04</internalNodes><leafValues>0.05985 -0.12310</leafValues></_>
<_><internalNodes>0 -1 352 -4.035850e-03</internalNodes><leafValues>0.11653 -0.05887</leafValues></_>
<_><internalNodes>0 -1 499 3.105879e-04</internalNodes><leafValues>0.09420 -0.07998</leafValues></_>
<_><internalNodes>0 -1 648 3.424912e-02</internalNodes><leafValues>-0.06350 0.12089</leafValues></_>
<_><internalNodes>0 -1 526 5.648425e-04</internalNodes><leafValues>0.06638 -0.09454</leafValues></_>
<_><internalNodes>0 -1 414 -1.093956e-02</internalNodes><leafValues>0.18183 -0.04215</leafValues></_>
<_><internalNodes>0 -1 56 5.823338e-03</internalNodes><leafValues>-0.09562 0.06729</leafValues></_>
<_><internalNodes>0 -1 396 -1.020873e-02</internalNodes><leafValues>0.07816 -0.09442</leafValues></_>
<_><internalNodes>0 -1 618 -7.406212e-03</internalNodes><leafValues>-0.31953 0.01990</leafValues></_>
<_><internalNodes>0 -1 80 1.186775e-03</internalNodes><leafValues>-0.07529 0.07545</leafValues></_>
<_><internalNodes>0 -1 638 1.074229e-03</internalNodes><leafValues>0.03925 -0.14664</leafValues></_>
<_><internalNodes>0 -1 630 -4.102276e-04</internalNodes><leafValues>-0.10245 0.05187</leafValues></_>
<_><internalNodes>0 -1 21 2.595661e-04</internalNodes><leafValues>0.07107 -0.08216</leafValues></_>
<_><internalNodes>0 -1 171 1.115834e+00</internalNodes><leafValues>0.00883 -0.62728</leafValues></_>
<_><internalNodes>0 -1 342 5.758227e-01</internalNodes><leafValues>-0.02415 0.28633</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.13583</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 102 6.494648e-01</internalNodes><leafValues>-0.46664 0.66986</leafValues></_>
<_><internalNodes>0 -1 559 9.131019e-01</internalNodes><leafValues>-0.09012 0.63303</leafValues></_>
<_><internalNodes>0 -1 584 2.591584e-02</internalNodes><leafValues>-0.14883 0.26640</leafValues></_>
<_><internalNodes>0 -1 648 2.218311e-02</internalNodes><leafValues>-0.11580 0.15017</leafValues></_>
<_><internalNodes>0 -1 157 9.722153e-02</internalNodes><leafValues>-0.05933 0.26583</leafValues></_>
<_><internalNodes>0 -1 430 9.068444e-03</internalNodes><leafValues>-0.14351 0.08274</leafValues></_>
<_><internalNodes>0 -1 256 -2.721143e-03</internalNodes><leafValues>0.20482 -0.05473</leafValues></_>
<_><internalNodes>0 -1 518 -7.215929e-04</internalNodes><leafValues>0.09693 -0.09660</leafValues></_>
<_><internalNodes>0 -1 19 2.768149e-02</internalNodes><leafValues>-0.09777 0.16211</leafValues></_>
<_><internalNodes>0 -1 100 4.873116e-02</internalNodes><leafValues>-0.06040 0.16989</leafValues></_>
<_><internalNodes>0 -1 293 5.207033e-01</internalNodes><leafValues>0.07272 -0.13815</leafValues></_>
<_><internalNodes>0 -1 575 2.748224e-02</internalNodes><leafValues>-0.19200 0.08582</leafValues></_>
<_><internalNodes>0 -1 642 1.784576e+00</internalNodes><leafValues>-0.01266 0.76729</leafValues></_>
<_><internalNodes>0 -1 161 6.006694e-01</internalNodes><leafValues>0.03286 -0.26034</leafValues></_>
<_><internalNodes>0 -1 176 1.083484e-01</internalNodes><leafValues>-0.09331 0.11820</leafValues></_>
<_><internalNodes>0 -1 425 -4.109317e-03</internalNodes><leafValues>-0.40491 0.02198</leafValues></_>
<_><internalNodes>0 -1 102 6.494648e-01</internalNodes><leafValues>0.07990 -0.16125</leafValues></_>
<_><internalNodes>0 -1 8 1.322254e+00</internalNodes><leafValues>-0.03354 0.26902</leafValues></_>
<_><internalNodes>0 -1 556 2.452798e-04</internalNodes><leafValues>0.04775 -0.15349</leafValues></_>
<_><internalNodes>0 -1 404 -5.796837e-03</internalNodes><leafValues>0.06356 -0.11351</leafValues></_>
<_><internalNodes>0 -1 15 2.866397e-04</internalNodes><leafValues>0.07897 -0.08828</leafValues></_>
<_><internalNodes>0 -1 1 -5.773953e-03</internalNodes><leafValues>0.25279 -0.03299</leafValues></_>
<_><internalNodes>0 -1 572 8.108633e-04</internalNodes><leafValues>0.03500 -0.17130</leafValues></_>
<_><internalNodes>0 -1 203 2.336614e-04</internalNodes><leafValues>-0.10577 0.07051</leafValues></_>
<_><internalNodes>0 -1 84 5.228549e-04</internalNodes><leafValues>0.06264 -0.10639</leafValues></_>
<_><internalNodes>0 -1 482 6.128509e-02</internalNodes><leafValues>-0.07621 0.08139</leafValues></_>
<_><internalNodes>0 -1 309 -5.979372e-03</internalNodes><leafValues>0.14772 -0.05355</leafValues></_>
<_><internalNodes>0 -1 528 5.284633e-01</internalNodes><leafValues>0.01053 -0.60944</leafValues></_>
<_><internalNodes>0 -1 325 9.924831e-05</internalNodes><leafValues>0.04679 -0.11422</leafValues></_>
<_><internalNodes>0 -1 2 2.195649e-01</internalNodes><leafValues>-0.04321 0.13701</leafValues></_>
<_><internalNodes>0 -1 143 3.351381e-03</internalNodes><leafValues>-0.08848 0.08440</leafValues></_>
<_><internalNodes>0 -1 462 1.215381e-01</internalNodes><leafValues>0.00884 -0.64264</leafValues></_>
<_><internalNodes>0 -1 126 -1.315121e-03</internalNodes><leafValues>-0.15506 0.02978</leafValues></_>
<_><internalNodes>0 -1 463 2.691180e-04</internalNodes><leafValues>0.05190 -0.08773</leafValues></_>
<_><internalNodes>0 -1 492 -8.161789e-04</internalNodes><leafValues>-0.14174 0.04232</leafValues></_>
<_><internalNodes>0 -1 85 -4.189916e-02</internalNodes><leafValues>0.26980 -0.02176</leafValues></_>
<_><internalNodes>0 -1 300 -3.902479e-03</internalNodes><leafValues>0.09926 -0.04904</leafValues></_>
<_><internalNodes>0 -1 325 -1.223773e-04</internalNodes><leafValues>-0.14029 0.04717</leafValues></_>
<_><internalNodes>0 -1 520 2.626020e-01</internalNodes><leafValues>-0.05292 0.11933</leafValues></_>
<_><internalNodes>0 -1 400 4.610106e-01</internalNodes><leafValues>-0.01979 0.28762</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.03948</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 192 8.694035e-01</internalNodes><leafValues>-0.41794 0.68264</leafValues></_>
<_><internalNodes>0 -1 237 5.504368e-02</internalNodes><leafValues>-0.20578 0.32200</leafValues></_>
<_><internalNodes>0 -1 642 1.561573e+00</internalNodes><leafValues>-0.05490 0.80126</leafValues></_>
<_><internalNodes>0 -1 19 3.573612e-02</internalNodes><leafValues>-0.08680 0.23368</leafValues></_>
<_><internalNodes>0 -1 645 1.070401e-01</internalNodes><leafValues>-0.16272 0.08364</leafValues></_>
<_><internalNodes>0 -1 405 7.600096e-02</internalNodes><leafValues>-0.04886 0.24168</leafValues></_>
<_><internalNodes>0 -1 108 -8.540415e-03</internalNodes><leafValues>-0.26357 0.03207</leafValues></_>
<_><internalNodes>0 -1 160 -3.971208e-03</internalNodes><leafValues>0.22214 -0.03755</leafValues></_>
<_><internalNodes>0 -1 228 1.460536e-03</internalNodes><leafValues>-0.08773 0.12298</leafValues></_>
<_><internalNodes>0 -1 449 1.248931e-01</internalNodes><leafValues>-0.08236 0.11076</leafValues></_>
<_><internalNodes>0 -1 299 7.386298e-04</internalNodes><leafValues>0.05796 -0.17026</leafValues></_>
<_><internalNodes>0 -1 616 7.609811e-04</internalNodes><leafValues>0.06166 -0.15103</leafValues></_>
<_><internalNodes>0 -1 138 8.694035e-01</internalNodes><leafValues>0.06423 -0.15023</leafValues></_>
<_><internalNodes>0 -1 152 1.371743e+00</internalNodes><leafValues>-0.03671 0.32332</leafValues></_>
<_><internalNodes>0 -1 609 2.308379e-02</internalNodes><leafValues>-0.05559 0.14035</leafValues></_>
<_><internalNodes>0 -1 244 4.859996e-02</internalNodes><leafValues>-0.11014 0.07355</leafValues></_>
<_><internalNodes>0 -1 282 3.707489e-03</internalNodes><leafValues>-0.10013 0.06360</leafValues></_>
<_><internalNodes>0 -1 48 8.694035e-01</internalNodes><leafValues>0.06652 -0.15770</leafValues></_>
<_><internalNodes>0 -1 246 -1.574742e-03</internalNodes><leafValues>0.09759 -0.08325</leafValues></_>
<_><internalNodes>0 -1 661 1.961777e-02</internalNodes><leafValues>-0.04356 0.14705</leafValues></_>
<_><internalNodes>0 -1 142 -1.207975e-04</internalNodes><leafValues>-0.14441 0.05463</leafValues></_>
<_><internalNodes>0 -1 646 6.357968e-04</internalNodes><leafValues>0.04690 -0.12466</leafValues></_>
<_><internalNodes>0 -1 573 -5.724790e-03</internalNodes><leafValues>0.06476 -0.09187</leafValues></_>
<_><internalNodes>0 -1 356 1.044898e-03</internalNodes><leafValues>0.06961 -0.08647</leafValues></_>
<_><internalNodes>0 -1 163 8.826695e-03</internalNodes><leafValues>-0.08150 0.09024</leafValues></_>
<_><internalNodes>0 -1 119 4.793160e-04</internalNodes><leafValues>0.07825 -0.07060</leafValues></_>
<_><internalNodes>0 -1 625 3.240881e-04</internalNodes><leafValues>0.07251 -0.09307</leafValues></_>
<_><internalNodes>0 -1 31 -2.498784e-03</internalNodes><leafValues>0.04729 -0.12316</leafValues></_>
<_><internalNodes>0 -1 232 -3.277298e-01</internalNodes><leafValues>-0.13833 0.04241</leafValues></_>
<_><internalNodes>0 -1 513 3.682229e-02</internalNodes><leafValues>-0.04164 0.11815</leafValues></_>
<_><internalNodes>0 -1 142 1.526215e-04</internalNodes><leafValues>0.04529 -0.14609</leafValues></_>
<_><internalNodes>0 -1 461 3.039658e-01</internalNodes><leafValues>-0.03008 0.15702</leafValues></_>
<_><internalNodes>0 -1 171 1.108426e+00</internalNodes><leafValues>0.00859 -0.57925</leafValues></_>
<_><internalNodes>0 -1 492 -9.755929e-04</internalNodes><leafValues>-0.15301 0.03608</leafValues></_>
<_><internalNodes>0 -1 444 -8.714722e-03</internalNodes><leafValues>0.17936 -0.02610</leafValues></_>
<_><internalNodes>0 -1 445 -1.299698e-02</internalNodes><leafValues>0.12423 -0.03905</leafValues></_>
<_><internalNodes>0 -1 311 7.401315e-02</internalNodes><leafValues>-0.06597 0.10134</leafValues></_>
<_><internalNodes>0 -1 225 3.825287e-01</internalNodes><leafValues>0.01264 -0.33300</leafValues></_>
<_><internalNodes>0 -1 367 8.545066e-04</internalNodes><leafValues>-0.08302 0.06530</leafValues></_>
<_><internalNodes>0 -1 220 -2.927187e-04</internalNodes><leafValues>-0.16205 0.02362</leafValues></_>
<_><internalNodes>0 -1 104 -1.434506e-04</internalNodes><leafValues>-0.13858 0.02873</leafValues></_>
<_><internalNodes>0 -1 491 -8.242436e-03</internalNodes><leafValues>0.08832 -0.04399</leafValues></_>
<_><internalNodes>0 -1 237 5.504368e-02</internalNodes><leafValues>0.06011 -0.08140</leafValues></_>
<_><internalNodes>0 -1 19 1.406393e-02</internalNodes><leafValues>-0.10032 0.06740</leafValues></_>
<_><internalNodes>0 -1 581 9.424083e-03</internalNodes><leafValues>-0.08453 0.06692</leafValues></_>
<_><internalNodes>0 -1 162 7.105468e-01</internalNodes><leafValues>0.01358 -0.34578</leafValues></_>
<_><internalNodes>0 -1 619 1.149750e-03</internalNodes><leafValues>-0.09705 0.04956</leafValues></_>
<_><internalNodes>0 -1 613 3.581005e-04</internalNodes><leafValues>0.05167 -0.08021</leafValues></_>
<_><internalNodes>0 -1 248 -9.063448e-03</internalNodes><leafValues>0.10652 -0.03833</leafValues></_>
<_><internalNodes>0 -1 263 -7.818887e-03</internalNodes><leafValues>0.15660 -0.02792</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.09195</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 483 1.073748e+00</internalNodes><leafValues>-0.38606 0.66851</leafValues></_>
<_><internalNodes>0 -1 644 4.240789e-01</internalNodes><leafValues>-0.11933 0.42046</leafValues></_>
<_><internalNodes>0 -1 24 1.547532e+00</internalNodes><leafValues>-0.03993 0.58188</leafValues></_>
<_><internalNodes>0 -1 19 2.882838e-02</internalNodes><leafValues>-0.11700 0.15997</leafValues></_>
<_><internalNodes>0 -1 164 6.833485e-03</internalNodes><leafValues>-0.16658 0.07314</leafValues></_>
<_><internalNodes>0 -1 464 1.073748e+00</internalNodes><leafValues>0.08776 -0.20078</leafValues></_>
<_><internalNodes>0 -1 205 8.931196e-02</internalNodes><leafValues>-0.13349 0.11390</leafValues></_>
<_><internalNodes>0 -1 282 2.055747e-03</internalNodes><leafValues>-0.17740 0.07323</leafValues></_>
<_><internalNodes>0 -1 309 -1.336477e-02</internalNodes><leafValues>0.20072 -0.05186</leafValues></_>
<_><internalNodes>0 -1 330 -3.816465e-03</internalNodes><leafValues>0.08172 -0.14219</leafValues></_>
<_><internalNodes>0 -1 423 2.336105e-04</internalNodes><leafValues>0.05778 -0.14287</leafValues></_>
<_><internalNodes>0 -1 20 8.307758e-03</internalNodes><leafValues>0.03339 -0.23084</leafValues></_>
<_><internalNodes>0 -1 639 3.927492e-01</internalNodes><leafValues>0.01148 -0.57883</leafValues></_>
<_><internalNodes>0 -1 99 7.413809e-02</internalNodes><leafValues>-0.05741 0.13326</leafValues></_>
<_><internalNodes>0 -1 289 9.313582e-03</internalNodes><leafValues>-0.06390 0.14791</leafValues></_>
<_><internalNodes>0 -1 346 1.083575e-01</internalNodes><leafValues>0.02126 -0.34682</leafValues></_>
<_><internalNodes>0 -1 151 1.605930e-02</internalNodes><leafValues>-0.07372 0.09020</leafValues></_>
<_><internalNodes>0 -1 635 -4.366069e-03</internalNodes><leafValues>-0.16077 0.03937</leafValues></_>
<_><internalNodes>0 -1 325 1.313276e-04</internalNodes><leafValues>0.04795 -0.13387</leafValues></_>
<_><internalNodes>0 -1 556 2.334587e-04</internalNodes><leafValues>0.04176 -0.13982</leafValues></_>
<_><internalNodes>0 -1 395 6.510072e-04</internalNodes><leafValues>-0.07435 0.08804</leafValues></_>
<_><internalNodes>0 -1 153 -2.242499e-03</internalNodes><leafValues>0.06091 -0.10180</leafValues></_>
<_><internalNodes>0 -1 607 2.318345e-04</internalNodes><leafValues>0.05036 -0.12371</leafValues></_>
<_><internalNodes>0 -1 92 3.631363e-03</internalNodes><leafValues>-0.09366 0.06776</leafValues></_>
<_><internalNodes>0 -1 256 -2.986858e-03</internalNodes><leafValues>0.14460 -0.03716</leafValues></_>
<_><internalNodes>0 -1 590 3.489419e-04</internalNodes><leafValues>0.05066 -0.10714</leafValues></_>
<_><internalNodes>0 -1 434 9.501060e-05</internalNodes><leafValues>0.08947 -0.06902</leafValues></_>
<_><internalNodes>0 -1 576 -6.542722e-04</internalNodes><leafValues>0.04607 -0.09391</leafValues></_>
<_><internalNodes>0 -1 19 9.101444e-02</internalNodes><leafValues>-0.01749 0.31270</leafValues></_>
<_><internalNodes>0 -1 436 -5.284659e-04</internalNodes><leafValues>-0.15033 0.03480</leafValues></_>
<_><internalNodes>0 -1 339 1.519535e-04</internalNodes><leafValues>0.04614 -0.10515</leafValues></_>
<_><internalNodes>0 -1 320 -1.270347e-02</internalNodes><leafValues>0.22160 -0.02988</leafValues></_>
<_><internalNodes>0 -1 20 2.661588e-04</internalNodes><leafValues>-0.11781 0.05428</leafValues></_>
<_><internalNodes>0 -1 418 9.298216e-03</internalNodes><leafValues>-0.07210 0.07617</leafValues></_>
<_><internalNodes>0 -1 8 1.073748e+00</internalNodes><leafValues>0.04803 -0.11588</leafValues></_>
<_><internalNodes>0 -1 537 -7.347813e-03</internalNodes><leafValues>0.07653 -0.06942</leafValues></_>
<_><internalNodes>0 -1 55 3.454463e-02</internalNodes><leafValues>-0.04848 0.11977</leafValues></_>
<_><internalNodes>0 -1 105 -1.422543e-01</internalNodes><leafValues>-0.10825 0.04536</leafValues></_>
<_><internalNodes>0 -1 245 -2.040431e-03</internalNodes><leafValues>0.03867 -0.13015</leafValues></_>
<_><internalNodes>0 -1 594 2.390194e-02</internalNodes><leafValues>-0.05995 0.07966</leafValues></_>
<_><internalNodes>0 -1 339 -1.247959e-04</internalNodes><leafValues>-0.09686 0.04925</leafValues></_>
<_><internalNodes>0 -1 203 1.387792e-03</internalNodes><leafValues>-0.07427 0.06122</leafValues></_>
<_><internalNodes>0 -1 477 5.489434e-01</internalNodes><leafValues>0.00973 -0.50603</leafValues></_>
<_><internalNodes>0 -1 220 9.840397e-05</internalNodes><leafValues>0.04680 -0.09907</leafValues></_>
<_><internalNodes>0 -1 88 1.079887e-04</internalNodes><leafValues>0.06267 -0.06215</leafValues></_>
<_><internalNodes>0 -1 30 -2.635492e-02</internalNodes><leafValues>0.21360 -0.02604</leafValues></_>
<_><internalNodes>0 -1 607 -4.552956e-04</internalNodes><leafValues>-0.14036 0.05219</leafValues></_>
<_><internalNodes>0 -1 541 3.752707e-03</internalNodes><leafValues>-0.07126 0.05389</leafValues></_>
<_><internalNodes>0 -1 76 5.322127e-04</internalNodes><leafValues>0.06058 -0.08173</leafValues></_>
<_><internalNodes>0 -1 172 4.096411e-01</internalNodes><leafValues>-0.02677 0.16924</leafValues></_>
<_><internalNodes>0 -1 565 4.936796e-04</internalNodes><leafValues>0.04564 -0.07836</leafValues></_>
<_><internalNodes>0 -1 314 1.156244e-03</internalNodes><leafValues>-0.05860 0.05886</leafValues></_>
<_><internalNodes>0 -1 38 8.243308e-01</internalNodes><leafValues>0.01029 -0.37389</leafValues></_>
<_><internalNodes>0 -1 69 1.962092e+00</internalNodes><leafValues>-0.00597 0.79768</leafValues></_>
<_><internalNodes>0 -1 438 4.492366e-02</internalNodes><leafValues>-0.01536 0.22422</leafValues></_>
<_><internalNodes>0 -1 345 2.008324e-01</internalNodes><leafValues>0.02662 -0.12944</leafValues></_>
<_><internalNodes>0 -1 116 -1.693520e-03</internalNodes><leafValues>0.05214 -0.07602</leafValues></_>
<_><internalNodes>0 -1 669 1.323706e-03</internalNodes><leafValues>-0.03252 0.11883</leafValues></_>
<_><internalNodes>0 -1 646 -3.646898e-03</internalNodes><leafValues>-0.21983 0.01944</leafValues></_>
<_><internalNodes>0 -1 652 -5.121313e-04</internalNodes><leafValues>0.13890 -0.02882</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.03533</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 276 1.132740e+00</internalNodes><leafValues>-0.35594 0.66804</leafValues></_>
<_><internalNodes>0 -1 473 1.047313e-01</internalNodes><leafValues>-0.15660 0.33170</leafValues></_>
<_><internalNodes>0 -1 642 1.489262e+00</internalNodes><leafValues>-0.05771 0.52808</leafValues></_>
<_><internalNodes>0 -1 205 8.637213e-02</internalNodes><leafValues>-0.12016 0.09347</leafValues></_>
<_><internalNodes>0 -1 279 3.399861e-03</internalNodes><leafValues>-0.14948 0.08753</leafValues></_>
<_><internalNodes>0 -1 428 5.729822e-01</internalNodes><leafValues>0.01670 -0.46627</leafValues></_>
<_><internalNodes>0 -1 413 1.132740e+00</internalNodes><leafValues>0.05855 -0.15500</leafValues></_>
<_><internalNodes>0 -1 6 2.788042e-02</internalNodes><leafValues>-0.22118 0.05670</leafValues></_>
<_><internalNodes>0 -1 668 -1.469173e-04</internalNodes><leafValues>-0.16583 0.04893</leafValues></_>
<_><internalNodes>0 -1 45 -7.433817e-03</internalNodes><leafValues>0.05597 -0.12983</leafValues></_>
<_><internalNodes>0 -1 325 -1.508655e-04</internalNodes><leafValues>-0.15022 0.04319</leafValues></_>
<_><internalNodes>0 -1 572 4.588948e-04</internalNodes><leafValues>0.04700 -0.15576</leafValues></_>
<_><internalNodes>0 -1 49 -6.990463e-01</internalNodes><leafValues>-0.34507 0.01842</leafValues></_>
<_><internalNodes>0 -1 160 -3.497771e-03</internalNodes><leafValues>0.15946 -0.03312</leafValues></_>
<_><internalNodes>0 -1 276 1.726944e+00</internalNodes><leafValues>-0.01390 0.42745</leafValues></_>
<_><internalNodes>0 -1 516 2.716398e-04</internalNodes><leafValues>0.06730 -0.09286</leafValues></_>
<_><internalNodes>0 -1 315 3.214345e-03</internalNodes><leafValues>-0.03440 0.17199</leafValues></_>
<_><internalNodes>0 -1 572 -9.535372e-04</internalNodes><leafValues>-0.16785 0.03726</leafValues></_>
<_><internalNodes>0 -1 220 -1.245077e-04</internalNodes><leafValues>-0.12856 0.04040</leafValues></_>
<_><internalNodes>0 -1 391 4.148451e-02</internalNodes><leafValues>-0.03658 0.14683</leafValues></_>
<_><internalNodes>0 -1 327 -8.262461e-06</internalNodes><leafValues>0.04478 -0.13813</leafValues></_>
<_><internalNodes>0 -1 219 3.450909e-01</internalNodes><leafValues>-0.01275 0.44731</leafValues></_>
<_><internalNodes>0 -1 276 1.132740e+00</internalNodes><leafValues>0.04492 -0.11537</leafValues></_>
<_><internalNodes>0 -1 393 8.291542e-05</internalNodes><leafValues>-0.11382 0.06406</leafValues></_>
<_><internalNodes>0 -1 325 9.624985e-05</internalNodes><leafValues>0.04454 -0.10394</leafValues></_>
<_><internalNodes>0 -1 569 -6.654219e-03</internalNodes><leafValues>0.06842 -0.08350</leafValues></_>
<_><internalNodes>0 -1 254 -2.237973e-01</internalNodes><leafValues>0.44037 -0.01123</leafValues></_>
<_><internalNodes>0 -1 174 1.850064e-02</internalNodes><leafValues>-0.11717 0.05158</leafValues></_>
<_><internalNodes>0 -1 556 -5.712757e-04</internalNodes><leafValues>-0.16039 0.02714</leafValues></_>
<_><internalNodes>0 -1 556 1.905476e-04</internalNodes><leafValues>0.04271 -0.12627</leafValues></_>
<_><internalNodes>0 -1 103 1.547793e-03</internalNodes><leafValues>-0.05262 0.09009</leafValues></_>
<_><internalNodes>0 -1 628 -8.288455e-02</internalNodes><leafValues>-0.50212 0.00840</leafValues></_>
<_><internalNodes>0 -1 197 -4.741933e-03</internalNodes><leafValues>0.10705 -0.04829</leafValues></_>
<_><internalNodes>0 -1 55 -1.035136e-02</internalNodes><leafValues>0.20809 -0.02052</leafValues></_>
<_><internalNodes>0 -1 10 5.711092e-02</internalNodes><leafValues>-0.10147 0.05545</leafValues></_>
<_><internalNodes>0 -1 158 -4.356091e-04</internalNodes><leafValues>0.10404 -0.04864</leafValues></_>
<_><internalNodes>0 -1 625 8.636502e-04</internalNodes><leafValues>0.04658 -0.09442</leafValues></_>
<_><internalNodes>0 -1 57 -1.768623e-02</internalNodes><leafValues>0.06053 -0.07230</leafValues></_>
<_><internalNodes>0 -1 527 2.921269e-01</internalNodes><leafValues>0.00962 -0.52509</leafValues></_>
<_><internalNodes>0 -1 532 3.660732e-01</internalNodes><leafValues>0.00951 -0.47905</leafValues></_>
<_><internalNodes>0 -1 220 1.573215e-04</internalNodes><leafValues>0.03964 -0.12284</leafValues></_>
<_><internalNodes>0 -1 125 -5.058518e-04</internalNodes><leafValues>0.10202 -0.04478</leafValues></_>
<_><internalNodes>0 -1 63 7.230944e-03</internalNodes><leafValues>-0.09638 0.04147</leafValues></_>
<_><internalNodes>0 -1 568 2.009065e-03</internalNodes><leafValues>-0.07219 0.07002</leafValues></_>
<_><internalNodes>0 -1 60 -3.717041e-04</internalNodes><leafValues>-0.08455 0.05165</leafValues></_>
<_><internalNodes>0 -1 356 2.105688e-04</internalNodes><leafValues>0.07673 -0.05145</leafValues></_>
<_><internalNodes>0 -1 295 -9.302348e-03</internalNodes><leafValues>0.09571 -0.04134</leafValues></_>
<_><internalNodes>0 -1 278 2.364800e-01</internalNodes><leafValues>0.01007 -0.33901</leafValues></_>
<_><internalNodes>0 -1 273 6.162448e-02</internalNodes><leafValues>-0.02302 0.17012</leafValues></_>
<_><internalNodes>0 -1 114 5.081876e-02</internalNodes><leafValues>0.02218 -0.16374</leafValues></_>
<_><internalNodes>0 -1 108 -4.865010e-04</internalNodes><leafValues>0.06513 -0.06211</leafValues></_>
<_><internalNodes>0 -1 412 -3.540990e-03</internalNodes><leafValues>-0.18149 0.01841</leafValues></_>
<_><internalNodes>0 -1 65 8.630012e-02</internalNodes><leafValues>-0.07896 0.05000</leafValues></_>
<_><internalNodes>0 -1 638 -4.953209e-04</internalNodes><leafValues>-0.08473 0.04497</leafValues></_>
<_><internalNodes>0 -1 288 -3.089949e-03</internalNodes><leafValues>0.14632 -0.02925</leafValues></_>
<_><internalNodes>0 -1 223 3.266641e-04</internalNodes><leafValues>0.04311 -0.07451</leafValues></_>
<_><internalNodes>0 -1 415 2.083462e-02</internalNodes><leafValues>-0.05496 0.05602</leafValues></_>
<_><internalNodes>0 -1 304 -3.755156e-02</internalNodes><leafValues>0.30499 -0.01132</leafValues></_>
<_><internalNodes>0 -1 145 4.801562e-03</internalNodes><leafValues>-0.05879 0.06193</leafValues></_>
<_><internalNodes>0 -1 204 4.496901e-02</internalNodes><leafValues>-0.04305 0.07049</leafValues></_>
<_><internalNodes>0 -1 78 5.535515e-03</internalNodes><leafValues>-0.05745 0.09040</leafValues></_>
<_><internalNodes>0 -1 26 4.361411e-04</internalNodes><leafValues>0.04799 -0.07708</leafValues></_>
<_><internalNodes>0 -1 222 8.578052e-01</internalNodes><leafValues>0.00781 -0.42209</leafValues></_>
<_><internalNodes>0 -1 266 3.177117e-01</internalNodes><leafValues>-0.01992 0.17316</leafValues></_>
<_><internalNodes>0 -1 9 1.660612e-02</internalNodes><leafValues>-0.01856 0.19493</leafValues></_>
<_><internalNodes>0 -1 182 4.777498e-04</internalNodes><leafValues>0.04247 -0.06926</leafValues></_>
<_><internalNodes>0 -1 343 3.068529e-02</internalNodes><leafValues>-0.01041 0.32267</leafValues></_>
<_><internalNodes>0 -1 142 1.601132e-04</internalNodes><leafValues>0.03254 -0.10291</leafValues></_>
<_><internalNodes>0 -1 121 1.634831e-03</internalNodes><leafValues>-0.02270 0.12783</leafValues></_>
<_><internalNodes>0 -1 310 -6.073813e-03</internalNodes><leafValues>0.06680 -0.04357</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.07153</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 503 7.181785e-01</internalNodes><leafValues>-0.38856 0.52728</leafValues></_>
<_><internalNodes>0 -1 150 6.577146e-01</internalNodes><leafValues>-0.17324 0.43429</leafValues></_>
<_><internalNodes>0 -1 24 1.623729e+00</internalNodes><leafValues>-0.03763 0.68172</leafValues></_>
<_><internalNodes>0 -1 236 3.200895e-01</internalNodes><leafValues>0.04241 -0.44143</leafValues></_>
<_><internalNodes>0 -1 19 5.189599e-02</internalNodes><leafValues>-0.05300 0.18191</leafValues></_>
<_><internalNodes>0 -1 113 -3.147025e-03</internalNodes><leafValues>-0.27118 0.03132</leafValues></_>
<_><internalNodes>0 -1 648 2.809511e-02</internalNodes><leafValues>-0.09072 0.11648</leafValues></_>
<_><internalNodes>0 -1 541 2.001573e-03</internalNodes><leafValues>-0.12601 0.07230</leafValues></_>
<_><internalNodes>0 -1 73 2.923589e-01</internalNodes><leafValues>0.01523 -0.45847</leafValues></_>
<_><internalNodes>0 -1 596 7.181785e-01</internalNodes><leafValues>0.06738 -0.11879</leafValues></_>
<_><internalNodes>0 -1 483 1.386340e+00</internalNodes><leafValues>-0.03879 0.25878</leafValues></_>
<_><internalNodes>0 -1 584 3.401530e-02</internalNodes><leafValues>-0.07083 0.10742</leafValues></_>
<_><internalNodes>0 -1 150 6.577146e-01</internalNodes><leafValues>0.06173 -0.16717</leafValues></_>
<_><internalNodes>0 -1 665 -1.610566e-03</internalNodes><leafValues>0.06052 -0.13212</leafValues></_>
<_><internalNodes>0 -1 489 2.640979e-03</internalNodes><leafValues>0.02603 -0.26021</leafValues></_>
<_><internalNodes>0 -1 119 8.577844e-04</internalNodes><leafValues>0.07278 -0.08143</leafValues></_>
<_><internalNodes>0 -1 480 3.528841e-02</internalNodes><leafValues>-0.08677 0.08696</leafValues></_>
<_><internalNodes>0 -1 328 2.724924e-04</internalNodes><leafValues>0.05546 -0.10823</leafValues></_>
<_><internalNodes>0 -1 459 8.560166e-03</internalNodes><leafValues>-0.12285 0.05561</leafValues></_>
<_><internalNodes>0 -1 325 -2.578472e-04</internalNodes><leafValues>-0.20665 0.03502</leafValues></_>
<_><internalNodes>0 -1 97 1.176026e-01</internalNodes><leafValues>-0.05658 0.10591</leafValues></_>
<_><internalNodes>0 -1 356 9.301447e-04</internalNodes><leafValues>0.07348 -0.07597</leafValues></_>
<_><internalNodes>0 -1 415 2.218138e-02</internalNodes><leafValues>-0.08203 0.08546</leafValues></_>
<_><internalNodes>0 -1 210 -1.265777e-04</internalNodes><leafValues>-0.09800 0.05115</leafValues></_>
<_><internalNodes>0 -1 120 1.291225e-04</internalNodes><leafValues>0.03690 -0.14855</leafValues></_>
<_><internalNodes>0 -1 374 6.681788e-02</internalNodes><leafValues>-0.02422 0.21397</leafValues></_>
<_><internalNodes>0 -1 19 2.387270e-02</internalNodes><leafValues>-0.08061 0.07455</leafValues></_>
<_><internalNodes>0 -1 325 1.141345e-04</internalNodes><leafValues>0.04876 -0.12253</leafValues></_>
<_><internalNodes>0 -1 201 -1.065497e-03</internalNodes><leafValues>0.07722 -0.08479</leafValues></_>
<_><internalNodes>0 -1 68 4.152353e-04</internalNodes><leafValues>0.05583 -0.08486</leafValues></_>
<_><internalNodes>0 -1 564 1.686891e+00</internalNodes><leafValues>-0.00461 0.97845</leafValues></_>
<_><internalNodes>0 -1 451 1.403025e-04</internalNodes><leafValues>0.03687 -0.11588</leafValues></_>
<_><internalNodes>0 -1 536 -1.140502e-02</internalNodes><leafValues>0.16838 -0.02972</leafValues></_>
<_><internalNodes>0 -1 43 9.093514e-01</internalNodes><leafValues>0.00861 -0.62191</leafValues></_>
<_><internalNodes>0 -1 215 -6.650912e-03</internalNodes><leafValues>-0.14271 0.03348</leafValues></_>
<_><internalNodes>0 -1 23 5.905944e-02</internalNodes><leafValues>0.02898 -0.17118</leafValues></_>
<_><internalNodes>0 -1 451 -1.465125e-04</internalNodes><leafValues>-0.11120 0.03816</leafValues></_>
<_><internalNodes>0 -1 189 4.980043e-02</internalNodes><leafValues>-0.02954 0.12438</leafValues></_>
<_><internalNodes>0 -1 652 -8.309926e-04</internalNodes><leafValues>0.18725 -0.02584</leafValues></_>
<_><internalNodes>0 -1 120 -5.787362e-04</internalNodes><leafValues>-0.37085 0.01293</leafValues></_>
<_><internalNodes>0 -1 523 4.835130e-04</internalNodes><leafValues>0.05361 -0.08482</leafValues></_>
<_><internalNodes>0 -1 492 -1.515379e-03</internalNodes><leafValues>-0.15623 0.02527</leafValues></_>
<_><internalNodes>0 -1 203 9.505792e-04</internalNodes><leafValues>-0.07663 0.05267</leafValues></_>
<_><internalNodes>0 -1 11 1.933426e-01</internalNodes><leafValues>-0.02262 0.17989</leafValues></_>
<_><internalNodes>0 -1 498 2.361261e-01</internalNodes><leafValues>-0.00773 0.56955</leafValues></_>
<_><internalNodes>0 -1 197 -4.182730e-03</internalNodes><leafValues>0.09225 -0.04358</leafValues></_>
<_><internalNodes>0 -1 543 9.512743e-03</internalNodes><leafValues>-0.06353 0.05507</leafValues></_>
<_><internalNodes>0 -1 551 -8.856757e-04</internalNodes><leafValues>-0.07604 0.05125</leafValues></_>
<_><internalNodes>0 -1 292 6.176842e-01</internalNodes><leafValues>0.02312 -0.22209</leafValues></_>
<_><internalNodes>0 -1 305 2.005284e-02</internalNodes><leafValues>-0.04408 0.12064</leafValues></_>
<_><internalNodes>0 -1 426 8.416513e-03</internalNodes><leafValues>-0.09343 0.04744</leafValues></_>
<_><internalNodes>0 -1 262 -1.696883e-02</internalNodes><leafValues>0.18697 -0.01999</leafValues></_>
<_><internalNodes>0 -1 652 1.108804e-03</internalNodes><leafValues>-0.04378 0.08629</leafValues></_>
<_><internalNodes>0 -1 185 4.157554e-04</internalNodes><leafValues>-0.07974 0.04626</leafValues></_>
<_><internalNodes>0 -1 596 7.181785e-01</internalNodes><leafValues>0.04658 -0.08447</leafValues></_>
<_><internalNodes>0 -1 84 1.843296e-04</internalNodes><leafValues>0.05967 -0.07245</leafValues></_>
<_><internalNodes>0 -1 496 4.433519e-01</internalNodes><leafValues>-0.08916 0.04451</leafValues></_>
<_><internalNodes>0 -1 13 3.421182e-02</internalNodes><leafValues>0.01353 -0.23041</leafValues></_>
<_><internalNodes>0 -1 196 2.446412e-04</internalNodes><leafValues>0.05480 -0.06045</leafValues></_>
<_><internalNodes>0 -1 419 -3.296812e-02</internalNodes><leafValues>0.28787 -0.01133</leafValues></_>
<_><internalNodes>0 -1 105 -3.155111e-01</internalNodes><leafValues>0.39806 -0.00760</leafValues></_>
<_><internalNodes>0 -1 256 -1.644618e-03</internalNodes><leafValues>0.10866 -0.03720</leafValues></_>
<_><internalNodes>0 -1 494 -4.312339e-03</internalNodes><leafValues>0.06658 -0.04584</leafValues></_>
<_><internalNodes>0 -1 15 5.927852e-04</internalNodes><leafValues>0.06058 -0.08073</leafValues></_>
<_><internalNodes>0 -1 573 -6.477294e-03</internalNodes><leafValues>0.05357 -0.08407</leafValues></_>
<_><internalNodes>0 -1 602 1.399322e-03</internalNodes><leafValues>-0.06320 0.05604</leafValues></_>
<_><internalNodes>0 -1 190 -4.386758e-02</internalNodes><leafValues>-0.15175 0.02437</leafValues></_>
<_><internalNodes>0 -1 184 -4.053508e-03</internalNodes><leafValues>-0.26932 0.01119</leafValues></_>
<_><internalNodes>0 -1 656 -9.665525e-02</internalNodes><leafValues>0.35527 -0.00860</leafValues></_>
<_><internalNodes>0 -1 659 -5.068223e-01</internalNodes><leafValues>-0.29193 0.01085</leafValues></_>
<_><internalNodes>0 -1 488 5.170993e-04</internalNodes><leafValues>0.03674 -0.08566</leafValues></_>
<_><internalNodes>0 -1 556 -3.369207e-04</internalNodes><leafValues>-0.10533 0.03058</leafValues></_>
<_><internalNodes>0 -1 530 6.605030e-02</internalNodes><leafValues>-0.08064 0.03481</leafValues></_>
<_><internalNodes>0 -1 54 2.237765e-01</internalNodes><leafValues>-0.02510 0.14878</leafValues></_>
<_><internalNodes>0 -1 605 3.417990e-01</internalNodes><leafValues>0.01295 -0.23982</leafValues></_>
<_><internalNodes>0 -1 198 -1.610803e-03</internalNodes><leafValues>0.13349 -0.02668</leafValues></_>
<_><internalNodes>0 -1 365 2.126374e-02</internalNodes><leafValues>-0.01600 0.18573</leafValues></_>
<_><internalNodes>0 -1 104 1.693811e-04</internalNodes><leafValues>0.02717 -0.12929</leafValues></_>
<_><internalNodes>0 -1 588 4.860112e-02</internalNodes><leafValues>-0.03609 0.08775</leafValues></_>
<_><internalNodes>0 -1 235 -1.515770e-03</internalNodes><leafValues>0.11097 -0.02939</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.02905</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 483 1.220665e+00</internalNodes><leafValues>-0.32542 0.66984</leafValues></_>
<_><internalNodes>0 -1 159 1.184721e-01</internalNodes><leafValues>-0.19277 0.23797</leafValues></_>
<_><internalNodes>0 -1 464 1.678324e+00</internalNodes><leafValues>-0.04056 0.64973</leafValues></_>
<_><internalNodes>0 -1 341 3.962692e-02</internalNodes><leafValues>-0.17756 0.09965</leafValues></_>
<_><internalNodes>0 -1 14 1.867382e-02</internalNodes><leafValues>-0.09297 0.15513</leafValues></_>
<_><internalNodes>0 -1 464 1.220665e+00</internalNodes><leafValues>0.06137 -0.16954</leafValues></_>
<_><internalNodes>0 -1 318 -1.871447e-04</internalNodes><leafValues>0.06456 -0.12947</leafValues></_>
<_><internalNodes>0 -1 511 1.076264e+00</internalNodes><leafValues>-0.02365 0.34230</leafValues></_>
<_><internalNodes>0 -1 571 8.827064e-05</internalNodes><leafValues>-0.10656 0.06525</leafValues></_>
<_><internalNodes>0 -1 556 1.970721e-04</internalNodes><leafValues>0.04131 -0.13229</leafValues></_>
<_><internalNodes>0 -1 16 2.394134e-03</internalNodes><leafValues>-0.07062 0.09416</leafValues></_>
<_><internalNodes>0 -1 39 -5.687331e-04</internalNodes><leafValues>-0.11946 0.04355</leafValues></_>
<_><internalNodes>0 -1 556 -3.477539e-04</internalNodes><leafValues>-0.13830 0.03703</leafValues></_>
<_><internalNodes>0 -1 374 7.553734e-02</internalNodes><leafValues>-0.02089 0.24879</leafValues></_>
<_><internalNodes>0 -1 363 -1.815797e-04</internalNodes><leafValues>-0.15164 0.03542</leafValues></_>
<_><internalNodes>0 -1 651 -3.291583e-03</internalNodes><leafValues>0.09653 -0.06421</leafValues></_>
<_><internalNodes>0 -1 90 5.244712e-04</internalNodes><leafValues>-0.13046 0.04591</leafValues></_>
<_><internalNodes>0 -1 532 6.425082e-02</internalNodes><leafValues>-0.07163 0.07335</leafValues></_>
<_><internalNodes>0 -1 586 -1.135669e-03</internalNodes><leafValues>0.12559 -0.04991</leafValues></_>
<_><internalNodes>0 -1 220 -1.623787e-04</internalNodes><leafValues>-0.15689 0.03616</leafValues></_>
<_><internalNodes>0 -1 557 5.632723e-03</internalNodes><leafValues>-0.12133 0.03846</leafValues></_>
<_><internalNodes>0 -1 110 -1.616339e-02</internalNodes><leafValues>0.17383 -0.02580</leafValues></_>
<_><internalNodes>0 -1 242 2.432273e-04</internalNodes><leafValues>0.05253 -0.08861</leafValues></_>
<_><internalNodes>0 -1 52 9.970888e-03</internalNodes><leafValues>0.03386 -0.15912</leafValues></_>
<_><internalNodes>0 -1 514 1.677377e-04</internalNodes><leafValues>0.04900 -0.10178</leafValues></_>
<_><internalNodes>0 -1 457 -4.184744e-03</internalNodes><leafValues>0.19692 -0.02794</leafValues></_>
<_><internalNodes>0 -1 621 1.619126e-01</internalNodes><leafValues>-0.05583 0.08697</leafValues></_>
<_><internalNodes>0 -1 357 1.220665e+00</internalNodes><leafValues>0.03867 -0.11175</leafValues></_>
<_><internalNodes>0 -1 544 1.725173e-02</internalNodes><leafValues>-0.08660 0.05390</leafValues></_>
<_><internalNodes>0 -1 55 2.460059e-02</internalNodes><leafValues>-0.06241 0.08195</leafValues></_>
<_><internalNodes>0 -1 416 2.065026e-04</internalNodes><leafValues>0.08989 -0.06226</leafValues></_>
<_><internalNodes>0 -1 191 -1.731574e-02</internalNodes><leafValues>0.14201 -0.02876</leafValues></_>
<_><internalNodes>0 -1 373 2.867290e-01</internalNodes><leafValues>-0.03128 0.12432</leafValues></_>
<_><internalNodes>0 -1 612 1.113053e-01</internalNodes><leafValues>-0.01876 0.21242</leafValues></_>
<_><internalNodes>0 -1 482 5.847017e-02</internalNodes><leafValues>-0.08890 0.05887</leafValues></_>
<_><internalNodes>0 -1 502 1.490786e-04</internalNodes><leafValues>0.03139 -0.13801</leafValues></_>
<_><internalNodes>0 -1 546 4.756454e-03</internalNodes><leafValues>-0.06251 0.06212</leafValues></_>
<_><internalNodes>0 -1 606 4.414227e-04</internalNodes><leafValues>0.04097 -0.10111</leafValues></_>
<_><internalNodes>0 -1 379 1.261866e+00</internalNodes><leafValues>0.00657 -0.56958</leafValues></_>
<_><internalNodes>0 -1 628 -7.171179e-03</internalNodes><leafValues>0.06345 -0.06462</leafValues></_>
<_><internalNodes>0 -1 567 1.197970e-04</internalNodes><leafValues>0.03271 -0.13082</leafValues></_>
<_><internalNodes>0 -1 574 2.635935e-01</internalNodes><leafValues>-0.05484 0.06747</leafValues></_>
<_><internalNodes>0 -1 626 1.607680e-04</internalNodes><leafValues>0.04274 -0.09575</leafValues></_>
<_><internalNodes>0 -1 186 -7.008489e-02</internalNodes><leafValues>-0.13566 0.02657</leafValues></_>
<_><internalNodes>0 -1 53 1.158126e-02</internalNodes><leafValues>-0.02742 0.13248</leafValues></_>
<_><internalNodes>0 -1 534 -5.013802e-03</internalNodes><leafValues>-0.17955 0.02693</leafValues></_>
<_><internalNodes>0 -1 427 -2.075752e-03</internalNodes><leafValues>0.04437 -0.07513</leafValues></_>
<_><internalNodes>0 -1 387 9.767433e-05</internalNodes><leafValues>0.04793 -0.08103</leafValues></_>
<_><internalNodes>0 -1 159 1.184721e-01</internalNodes><leafValues>0.05938 -0.06034</leafValues></_>
<_><internalNodes>0 -1 544 9.991311e-02</internalNodes><leafValues>-0.05210 0.08416</leafValues></_>
<_><internalNodes>0 -1 620 -1.982774e-03</internalNodes><leafValues>0.11579 -0.04002</leafValues></_>
<_><internalNodes>0 -1 247 -1.300032e-02</internalNodes><leafValues>-0.20239 0.01571</leafValues></_>
<_><internalNodes>0 -1 508 3.580484e-01</internalNodes><leafValues>0.01111 -0.28844</leafValues></_>
<_><internalNodes>0 -1 274 1.026438e-01</internalNodes><leafValues>0.00919 -0.33553</leafValues></_>
<_><internalNodes>0 -1 4 4.110119e-01</internalNodes><leafValues>-0.03917 0.09661</leafValues></_>
<_><internalNodes>0 -1 197 -4.879244e-03</internalNodes><leafValues>0.09786 -0.04473</leafValues></_>
<_><internalNodes>0 -1 662 1.322069e-01</internalNodes><leafValues>-0.06456 0.06693</leafValues></_>
<_><internalNodes>0 -1 387 -2.452821e-04</internalNodes><leafValues>-0.08763 0.03694</leafValues></_>
<_><internalNodes>0 -1 350 -4.608910e-03</internalNodes><leafValues>-0.12783 0.02692</leafValues></_>
<_><internalNodes>0 -1 468 3.789931e-04</internalNodes><leafValues>0.07066 -0.04779</leafValues></_>
<_><internalNodes>0 -1 624 3.855709e-03</internalNodes><leafValues>-0.06344 0.07603</leafValues></_>
<_><internalNodes>0 -1 566 4.602771e-01</internalNodes><leafValues>0.01142 -0.33516</leafValues></_>
<_><internalNodes>0 -1 615 7.094669e-04</internalNodes><leafValues>-0.08623 0.03762</leafValues></_>
<_><internalNodes>0 -1 196 2.312930e-04</internalNodes><leafValues>0.06077 -0.06712</leafValues></_>
<_><internalNodes>0 -1 410 4.551954e-02</internalNodes><leafValues>0.03249 -0.09857</leafValues></_>
<_><internalNodes>0 -1 346 1.069998e-01</internalNodes><leafValues>0.01360 -0.24334</leafValues></_>
<_><internalNodes>0 -1 337 1.632289e-03</internalNodes><leafValues>-0.02610 0.14814</leafValues></_>
<_><internalNodes>0 -1 657 -1.347121e-01</internalNodes><leafValues>-0.07763 0.03914</leafValues></_>
<_><internalNodes>0 -1 272 1.996900e-01</internalNodes><leafValues>-0.06316 0.06315</leafValues></_>
<_><internalNodes>0 -1 81 -3.126991e-03</internalNodes><leafValues>0.08823 -0.04091</leafValues></_>
<_><internalNodes>0 -1 504 1.682344e-03</internalNodes><leafValues>-0.06864 0.07303</leafValues></_>
<_><internalNodes>0 -1 668 7.706547e-05</internalNodes><leafValues>0.03349 -0.09081</leafValues></_>
<_><internalNodes>0 -1 231 1.148908e-01</internalNodes><leafValues>-0.01953 0.15598</leafValues></_>
<_><internalNodes>0 -1 118 -1.149448e-04</internalNodes><leafValues>-0.08691 0.04055</leafValues></_>
<_><internalNodes>0 -1 324 8.557343e-04</internalNodes><leafValues>-0.03598 0.07881</leafValues></_>
<_><internalNodes>0 -1 146 2.880576e-03</internalNodes><leafValues>-0.05221 0.06959</leafValues></_>
<_><internalNodes>0 -1 323 2.320706e-04</internalNodes><leafValues>0.07288 -0.04333</leafValues></_>
<_><internalNodes>0 -1 515 -1.364410e-03</internalNodes><leafValues>-0.14170 0.02375</leafValues></_>
<_><internalNodes>0 -1 326 -4.925868e-04</internalNodes><leafValues>-0.08547 0.03822</leafValues></_>
<_><internalNodes>0 -1 167 -3.145900e-01</internalNodes><leafValues>0.20819 -0.01600</leafValues></_>
<_><internalNodes>0 -1 629 3.744455e-02</internalNodes><leafValues>-0.09828 0.02998</leafValues></_>
<_><internalNodes>0 -1 652 -5.653427e-04</internalNodes><leafValues>0.12905 -0.02219</leafValues></_>
<_><internalNodes>0 -1 142 1.633257e-04</internalNodes><leafValues>0.02893 -0.10498</leafValues></_>
<_><internalNodes>0 -1 261 7.325098e-04</internalNodes><leafValues>0.04814 -0.06602</leafValues></_>
<_><internalNodes>0 -1 208 -9.973251e-02</internalNodes><leafValues>-0.49673 0.00517</leafValues></_>
<_><internalNodes>0 -1 260 2.704565e-03</internalNodes><leafValues>-0.03313 0.10341</leafValues></_>
<_><internalNodes>0 -1 268 3.606158e-01</internalNodes><leafValues>0.00831 -0.33249</leafValues></_>
<_><internalNodes>0 -1 521 -3.390930e-05</internalNodes><leafValues>0.06940 -0.04719</leafValues></_>
<_><internalNodes>0 -1 466 -3.117395e-04</internalNodes><leafValues>0.06861 -0.04411</leafValues></_>
<_><internalNodes>0 -1 177 5.030441e-04</internalNodes><leafValues>0.03283 -0.07906</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.01596</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 69 1.223533e+00</internalNodes><leafValues>-0.31854 0.60539</leafValues></_>
<_><internalNodes>0 -1 464 1.607056e+00</internalNodes><leafValues>-0.04927 0.73794</leafValues></_>
<_><internalNodes>0 -1 584 4.471616e-02</internalNodes><leafValues>-0.10362 0.23785</leafValues></_>
<_><internalNodes>0 -1 431 3.429822e-02</internalNodes><leafValues>-0.24189 0.05924</leafValues></_>
<_><internalNodes>0 -1 392 1.553676e-01</internalNodes><leafValues>-0.12717 0.08783</leafValues></_>
<_><internalNodes>0 -1 357 1.223533e+00</internalNodes><leafValues>0.06312 -0.15612</leafValues></_>
<_><internalNodes>0 -1 276 1.935791e+00</internalNodes><leafValues>-0.01125 0.84344</leafValues></_>
<_><internalNodes>0 -1 404 -9.143501e-03</internalNodes><leafValues>0.05457 -0.12778</leafValues></_>
<_><internalNodes>0 -1 516 5.190761e-04</internalNodes><leafValues>0.06533 -0.11697</leafValues></_>
<_><internalNodes>0 -1 144 -3.501550e-03</internalNodes><leafValues>-0.28546 0.03221</leafValues></_>
<_><internalNodes>0 -1 655 -1.834381e-05</internalNodes><leafValues>0.05443 -0.12199</leafValues></_>
<_><internalNodes>0 -1 618 5.482505e-04</internalNodes><leafValues>0.05711 -0.12325</leafValues></_>
<_><internalNodes>0 -1 19 7.450468e-02</internalNodes><leafValues>-0.02617 0.22753</leafValues></_>
<_><internalNodes>0 -1 80 1.235897e-03</internalNodes><leafValues>-0.08981 0.07557</leafValues></_>
<_><internalNodes>0 -1 171 1.097747e+00</internalNodes><leafValues>0.01243 -0.54809</leafValues></_>
<_><internalNodes>0 -1 641 -3.579722e-04</internalNodes><leafValues>-0.10607 0.04071</leafValues></_>
<_><internalNodes>0 -1 5 3.761177e-04</internalNodes><leafValues>0.05045 -0.10367</leafValues></_>
<_><internalNodes>0 -1 595 -6.230391e-04</internalNodes><leafValues>-0.21059 0.02833</leafValues></_>
<_><internalNodes>0 -1 595 5.615772e-04</internalNodes><leafValues>0.02902 -0.18456</leafValues></_>
<_><internalNodes>0 -1 251 4.821873e-01</internalNodes><leafValues>-0.06136 0.07271</leafValues></_>
<_><internalNodes>0 -1 397 -1.436179e-02</internalNodes><leafValues>0.35297 -0.01284</leafValues></_>
<_><internalNodes>0 -1 212 3.290946e-04</internalNodes><leafValues>0.03650 -0.12948</leafValues></_>
<_><internalNodes>0 -1 639 3.880326e-01</internalNodes><leafValues>0.01029 -0.44614</leafValues></_>
<_><internalNodes>0 -1 349 7.011661e-02</internalNodes><leafValues>-0.03810 0.10881</leafValues></_>
<_><internalNodes>0 -1 212 -5.057412e-04</internalNodes><leafValues>-0.18860 0.02773</leafValues></_>
<_><internalNodes>0 -1 598 -3.069148e-03</internalNodes><leafValues>0.08794 -0.05779</leafValues></_>
<_><internalNodes>0 -1 70 -1.561426e-04</internalNodes><leafValues>0.06000 -0.06401</leafValues></_>
<_><internalNodes>0 -1 416 1.962152e-04</internalNodes><leafValues>0.07015 -0.04866</leafValues></_>
<_><internalNodes>0 -1 1 -1.519794e-03</internalNodes><leafValues>0.15167 -0.02768</leafValues></_>
<_><internalNodes>0 -1 636 3.003662e-01</internalNodes><leafValues>-0.06859 0.07142</leafValues></_>
<_><internalNodes>0 -1 83 8.142187e-04</internalNodes><leafValues>0.04014 -0.09609</leafValues></_>
<_><internalNodes>0 -1 123 -5.669620e-04</internalNodes><leafValues>0.06069 -0.06723</leafValues></_>
<_><internalNodes>0 -1 234 2.571562e-01</internalNodes><leafValues>0.01013 -0.38526</leafValues></_>
<_><internalNodes>0 -1 35 1.645695e-03</internalNodes><leafValues>-0.07628 0.05047</leafValues></_>
<_><internalNodes>0 -1 256 -1.475120e-03</internalNodes><leafValues>0.12925 -0.04116</leafValues></_>
<_><internalNodes>0 -1 141 2.005653e-01</internalNodes><leafValues>0.04307 -0.11269</leafValues></_>
<_><internalNodes>0 -1 115 1.841469e-01</internalNodes><leafValues>-0.04639 0.08806</leafValues></_>
<_><internalNodes>0 -1 630 -5.603734e-04</internalNodes><leafValues>-0.09042 0.04045</leafValues></_>
<_><internalNodes>0 -1 188 1.094373e-01</internalNodes><leafValues>0.01027 -0.36736</leafValues></_>
<_><internalNodes>0 -1 650 -2.822900e-04</internalNodes><leafValues>-0.08044 0.03874</leafValues></_>
<_><internalNodes>0 -1 131 -7.233198e-04</internalNodes><leafValues>-0.06907 0.04590</leafValues></_>
<_><internalNodes>0 -1 630 6.802378e-04</internalNodes><leafValues>0.04099 -0.09308</leafValues></_>
<_><internalNodes>0 -1 444 -6.919088e-03</internalNodes><leafValues>0.18163 -0.01762</leafValues></_>
<_><internalNodes>0 -1 452 7.649424e-01</internalNodes><leafValues>-0.06553 0.06519</leafValues></_>
<_><internalNodes>0 -1 152 1.223533e+00</internalNodes><leafValues>0.03779 -0.10065</leafValues></_>
<_><internalNodes>0 -1 522 5.010005e-01</internalNodes><leafValues>-0.02099 0.20148</leafValues></_>
<_><internalNodes>0 -1 209 -7.470357e-04</internalNodes><leafValues>0.05518 -0.06235</leafValues></_>
<_><internalNodes>0 -1 587 5.916130e-04</internalNodes><leafValues>0.04623 -0.08342</leafValues></_>
<_><internalNodes>0 -1 329 1.243689e-03</internalNodes><leafValues>-0.03925 0.08295</leafValues></_>
<_><internalNodes>0 -1 163 2.616749e-03</internalNodes><leafValues>-0.07500 0.05140</leafValues></_>
<_><internalNodes>0 -1 282 1.293792e-03</internalNodes><leafValues>-0.10228 0.02824</leafValues></_>
<_><internalNodes>0 -1 22 -5.299742e-04</internalNodes><leafValues>0.06348 -0.04781</leafValues></_>
<_><internalNodes>0 -1 450 -1.448284e-01</internalNodes><leafValues>-0.18266 0.01688</leafValues></_>
<_><internalNodes>0 -1 122 1.076658e-04</internalNodes><leafValues>0.04026 -0.07762</leafValues></_>
<_><internalNodes>0 -1 303 -1.097876e-02</internalNodes><leafValues>0.22731 -0.01140</leafValues></_>
<_><internalNodes>0 -1 542 2.011582e-04</internalNodes><leafValues>0.06630 -0.04310</leafValues></_>
<_><internalNodes>0 -1 378 6.232867e-03</internalNodes><leafValues>-0.06213 0.05763</leafValues></_>
<_><internalNodes>0 -1 264 1.156694e-02</internalNodes><leafValues>-0.04711 0.07335</leafValues></_>
<_><internalNodes>0 -1 316 1.980172e-01</internalNodes><leafValues>-0.01446 0.22184</leafValues></_>
<_><internalNodes>0 -1 474 -5.501998e-03</internalNodes><leafValues>-0.07560 0.03719</leafValues></_>
<_><internalNodes>0 -1 7 3.885025e-04</internalNodes><leafValues>0.04108 -0.06552</leafValues></_>
<_><internalNodes>0 -1 489 2.882247e-04</internalNodes><leafValues>0.03626 -0.07012</leafValues></_>
<_><internalNodes>0 -1 60 -8.082509e-03</internalNodes><leafValues>-0.31965 0.00928</leafValues></_>
<_><internalNodes>0 -1 58 -2.149056e-03</internalNodes><leafValues>-0.25453 0.01015</leafValues></_>
<_><internalNodes>0 -1 140 5.432089e-04</internalNodes><leafValues>0.05410 -0.05956</leafValues></_>
<_><internalNodes>0 -1 369 -7.183815e-03</internalNodes><leafValues>0.05312 -0.05553</leafValues></_>
<_><internalNodes>0 -1 617 -2.223505e-02</internalNodes><leafValues>0.15678 -0.01834</leafValues></_>
<_><internalNodes>0 -1 634 -1.287622e-02</internalNodes><leafValues>0.06881 -0.04293</leafValues></_>
<_><internalNodes>0 -1 567 1.220847e-04</internalNodes><leafValues>0.02714 -0.11816</leafValues></_>
<_><internalNodes>0 -1 127 -1.234025e-01</internalNodes><leafValues>-0.08410 0.02933</leafValues></_>
<_><internalNodes>0 -1 372 2.115955e-01</internalNodes><leafValues>-0.02053 0.13398</leafValues></_>
<_><internalNodes>0 -1 233 6.361557e-01</internalNodes><leafValues>0.00929 -0.31226</leafValues></_>
<_><internalNodes>0 -1 578 9.626305e-02</internalNodes><leafValues>-0.08704 0.03066</leafValues></_>
<_><internalNodes>0 -1 365 2.934969e-02</internalNodes><leafValues>-0.01218 0.25053</leafValues></_>
<_><internalNodes>0 -1 96 -1.497367e-03</internalNodes><leafValues>-0.08078 0.03797</leafValues></_>
<_><internalNodes>0 -1 249 8.074333e-03</internalNodes><leafValues>0.01106 -0.24553</leafValues></_>
<_><internalNodes>0 -1 243 -2.670674e-03</internalNodes><leafValues>0.08196 -0.03290</leafValues></_>
<_><internalNodes>0 -1 179 3.023829e-02</internalNodes><leafValues>-0.05023 0.05350</leafValues></_>
<_><internalNodes>0 -1 336 3.040635e-01</internalNodes><leafValues>-0.01357 0.20375</leafValues></_>
<_><internalNodes>0 -1 515 -1.577444e-03</internalNodes><leafValues>-0.13043 0.01997</leafValues></_>
<_><internalNodes>0 -1 267 -9.678664e-03</internalNodes><leafValues>0.04633 -0.06282</leafValues></_>
<_><internalNodes>0 -1 250 -2.554362e-03</internalNodes><leafValues>0.06342 -0.04352</leafValues></_>
<_><internalNodes>0 -1 469 -4.741874e-02</internalNodes><leafValues>0.15180 -0.02168</leafValues></_>
<_><internalNodes>0 -1 77 3.571251e-01</internalNodes><leafValues>0.01333 -0.18436</leafValues></_>
<_><internalNodes>0 -1 395 5.707812e-04</internalNodes><leafValues>-0.05686 0.05758</leafValues></_>
<_><internalNodes>0 -1 87 -2.802933e-04</internalNodes><leafValues>-0.06341 0.05044</leafValues></_>
<_><internalNodes>0 -1 180 -1.880661e-03</internalNodes><leafValues>0.07005 -0.04531</leafValues></_>
<_><internalNodes>0 -1 364 1.324306e-01</internalNodes><leafValues>-0.04719 0.05911</leafValues></_>
<_><internalNodes>0 -1 363 -1.587639e-04</internalNodes><leafValues>-0.10618 0.02688</leafValues></_>
<_><internalNodes>0 -1 130 2.396549e-02</internalNodes><leafValues>-0.02173 0.13872</leafValues></_>
<_><internalNodes>0 -1 572 7.206320e-04</internalNodes><leafValues>0.02306 -0.11624</leafValues></_>
<_><internalNodes>0 -1 285 -6.238356e-04</internalNodes><leafValues>0.05791 -0.05320</leafValues></_>
<_><internalNodes>0 -1 214 7.938979e-02</internalNodes><leafValues>-0.04829 0.06652</leafValues></_>
<_><internalNodes>0 -1 198 1.416108e-03</internalNodes><leafValues>-0.02683 0.11986</leafValues></_>
<_><internalNodes>0 -1 155 4.608385e-02</internalNodes><leafValues>0.01431 -0.16720</leafValues></_>
<_><internalNodes>0 -1 74 -8.906902e-02</internalNodes><leafValues>-0.36170 0.00679</leafValues></_>
<_><internalNodes>0 -1 572 -5.508995e-04</internalNodes><leafValues>-0.10559 0.03698</leafValues></_>
<_><internalNodes>0 -1 37 2.826672e-02</internalNodes><leafValues>-0.05466 0.05073</leafValues></_>
<_><internalNodes>0 -1 147 6.353075e-04</internalNodes><leafValues>0.04928 -0.05082</leafValues></_>
<_><internalNodes>0 -1 660 7.769248e-02</internalNodes><leafValues>0.02937 -0.09317</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.01444</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 276 1.225465e+00</internalNodes><leafValues>-0.32904 0.58219</leafValues></_>
<_><internalNodes>0 -1 276 1.552659e+00</internalNodes><leafValues>-0.06259 0.66043</leafValues></_>
<_><internalNodes>0 -1 584 3.362974e-02</internalNodes><leafValues>-0.13997 0.18812</leafValues></_>
<_><internalNodes>0 -1 322 -6.055924e-04</internalNodes><leafValues>0.05049 -0.19678</leafValues></_>
<_><internalNodes>0 -1 556 2.471150e-04</internalNodes><leafValues>0.04724 -0.18078</leafValues></_>
<_><internalNodes>0 -1 459 3.166176e-03</internalNodes><leafValues>-0.18768 0.04376</leafValues></_>
<_><internalNodes>0 -1 47 -3.735778e-02</internalNodes><leafValues>-0.20386 0.04215</leafValues></_>
<_><internalNodes>0 -1 483 1.716257e+00</internalNodes><leafValues>-0.01708 0.39140</leafValues></_>
<_><internalNodes>0 -1 642 1.225465e+00</internalNodes><leafValues>0.06418 -0.14599</leafValues></_>
<_><internalNodes>0 -1 161 4.259780e-01</internalNodes><leafValues>-0.09365 0.10268</leafValues></_>
<_><internalNodes>0 -1 177 1.042296e-03</internalNodes><leafValues>0.03556 -0.13624</leafValues></_>
<_><internalNodes>0 -1 649 -2.411629e-03</internalNodes><leafValues>0.05665 -0.09919</leafValues></_>
<_><internalNodes>0 -1 39 9.624419e-04</internalNodes><leafValues>0.03969 -0.12737</leafValues></_>
<_><internalNodes>0 -1 658 4.461385e-02</internalNodes><leafValues>-0.02773 0.17210</leafValues></_>
<_><internalNodes>0 -1 451 -1.309024e-04</internalNodes><leafValues>-0.13556 0.05233</leafValues></_>
<_><internalNodes>0 -1 282 4.648054e-03</internalNodes><leafValues>-0.10227 0.05383</leafValues></_>
<_><internalNodes>0 -1 264 1.313255e-02</internalNodes><leafValues>-0.05806 0.10887</leafValues></_>
<_><internalNodes>0 -1 56 2.516396e-02</internalNodes><leafValues>-0.09422 0.05950</leafValues></_>
<_><internalNodes>0 -1 333 1.225465e+00</internalNodes><leafValues>0.05145 -0.12053</leafValues></_>
<_><internalNodes>0 -1 384 1.023526e-03</internalNodes><leafValues>0.04245 -0.12140</leafValues></_>
<_><internalNodes>0 -1 367 1.665580e-03</internalNodes><leafValues>-0.08234 0.05602</leafValues></_>
<_><internalNodes>0 -1 30 -1.716492e-02</internalNodes><leafValues>0.22400 -0.02216</leafValues></_>
<_><internalNodes>0 -1 181 -5.311585e-04</internalNodes><leafValues>0.05005 -0.09102</leafValues></_>
<_><internalNodes>0 -1 0 6.667455e-04</internalNodes><leafValues>-0.05468 0.07929</leafValues></_>
<_><internalNodes>0 -1 556 -3.586217e-04</internalNodes><leafValues>-0.11823 0.03094</leafValues></_>
<_><internalNodes>0 -1 367 8.427785e-02</internalNodes><leafValues>0.01591 -0.29034</leafValues></_>
<_><internalNodes>0 -1 187 2.899601e-04</internalNodes><leafValues>0.05127 -0.08667</leafValues></_>
<_><internalNodes>0 -1 597 4.261523e-04</internalNodes><leafValues>-0.05012 0.08140</leafValues></_>
<_><internalNodes>0 -1 652 1.002460e-03</internalNodes><leafValues>-0.04816 0.07608</leafValues></_>
<_><internalNodes>0 -1 93 1.424673e-04</internalNodes><leafValues>0.03139 -0.13566</leafValues></_>
<_><internalNodes>0 -1 376 -2.724839e-02</internalNodes><leafValues>0.18947 -0.01971</leafValues></_>
<_><internalNodes>0 -1 221 6.956457e-01</internalNodes><leafValues>0.00761 -0.52320</leafValues></_>
<_><internalNodes>0 -1 347 6.705582e-03</internalNodes><leafValues>-0.11997 0.03318</leafValues></_>
<_><internalNodes>0 -1 492 -1.523104e-03</internalNodes><leafValues>-0.16909 0.02482</leafValues></_>
<_><internalNodes>0 -1 626 -1.407415e-04</internalNodes><leafValues>-0.11848 0.03397</leafValues></_>
<_><internalNodes>0 -1 442 1.144838e-01</internalNodes><leafValues>-0.01864 0.18458</leafValues></_>
<_><internalNodes>0 -1 316 2.245763e-01</internalNodes><leafValues>-0.00880 0.41530</leafValues></_>
<_><internalNodes>0 -1 399 1.285383e-02</internalNodes><leafValues>-0.02712 0.16444</leafValues></_>
<_><internalNodes>0 -1 136 1.840283e-01</internalNodes><leafValues>-0.04110 0.09511</leafValues></_>
<_><internalNodes>0 -1 86 8.240828e-02</internalNodes><leafValues>-0.05987 0.06323</leafValues></_>
<_><internalNodes>0 -1 499 3.945236e-04</internalNodes><leafValues>0.08563 -0.06223</leafValues></_>
<_><internalNodes>0 -1 73 2.930383e-01</internalNodes><leafValues>0.01048 -0.32764</leafValues></_>
<_><internalNodes>0 -1 586 -1.173732e-02</internalNodes><leafValues>-0.28769 0.01215</leafValues></_>
<_><internalNodes>0 -1 200 -3.499484e-04</internalNodes><leafValues>-0.09719 0.03393</leafValues></_>
<_><internalNodes>0 -1 197 -2.542156e-03</internalNodes><leafValues>0.08545 -0.05207</leafValues></_>
<_><internalNodes>0 -1 3 3.670479e-01</internalNodes><leafValues>-0.04082 0.08235</leafValues></_>
<_><internalNodes>0 -1 593 6.630774e-01</internalNodes><leafValues>0.01481 -0.29485</leafValues></_>
<_><internalNodes>0 -1 484 -1.088713e-03</internalNodes><leafValues>0.05843 -0.05976</leafValues></_>
<_><internalNodes>0 -1 663 2.344492e-04</internalNodes><leafValues>0.05063 -0.06861</leafValues></_>
<_><internalNodes>0 -1 454 -1.338904e-01</internalNodes><leafValues>0.52283 -0.00590</leafValues></_>
<_><internalNodes>0 -1 154 2.708066e-03</internalNodes><leafValues>-0.05429 0.05444</leafValues></_>
<_><internalNodes>0 -1 128 -8.173848e-03</internalNodes><leafValues>0.09895 -0.03786</leafValues></_>
<_><internalNodes>0 -1 421 3.196404e-02</internalNodes><leafValues>-0.09411 0.04292</leafValues></_>
<_><internalNodes>0 -1 638 1.049354e-03</internalNodes><leafValues>0.03148 -0.12563</leafValues></_>
<_><internalNodes>0 -1 12 -5.428561e-03</internalNodes><leafValues>0.13791 -0.02199</leafValues></_>
<_><internalNodes>0 -1 381 -1.683017e-03</internalNodes><leafValues>0.12817 -0.02524</leafValues></_>
<_><internalNodes>0 -1 572 1.298122e-03</internalNodes><leafValues>0.01770 -0.17299</leafValues></_>
<_><internalNodes>0 -1 475 1.781425e-04</internalNodes><leafValues>-0.11959 0.02627</leafValues></_>
<_><internalNodes>0 -1 265 3.865801e-03</internalNodes><leafValues>-0.04474 0.07601</leafValues></_>
<_><internalNodes>0 -1 60 -4.806785e-03</internalNodes><leafValues>-0.19443 0.01435</leafValues></_>
<_><internalNodes>0 -1 142 1.343558e-04</internalNodes><leafValues>0.03199 -0.09282</leafValues></_>
<_><internalNodes>0 -1 550 1.285311e-04</internalNodes><leafValues>-0.05488 0.05401</leafValues></_>
<_><internalNodes>0 -1 214 -2.237094e-01</internalNodes><leafValues>0.34370 -0.00885</leafValues></_>
<_><internalNodes>0 -1 638 -5.715551e-04</internalNodes><leafValues>-0.07402 0.03804</leafValues></_>
<_><internalNodes>0 -1 287 4.760367e-04</internalNodes><leafValues>0.06194 -0.04530</leafValues></_>
<_><internalNodes>0 -1 451 1.048190e-04</internalNodes><leafValues>0.03133 -0.09146</leafValues></_>
<_><internalNodes>0 -1 512 6.648829e-04</internalNodes><leafValues>0.05528 -0.05758</leafValues></_>
<_><internalNodes>0 -1 415 2.367175e-02</internalNodes><leafValues>-0.05660 0.05719</leafValues></_>
<_><internalNodes>0 -1 65 7.595885e-02</internalNodes><leafValues>-0.08514 0.03897</leafValues></_>
<_><internalNodes>0 -1 332 2.210102e-02</internalNodes><leafValues>-0.05103 0.07366</leafValues></_>
<_><internalNodes>0 -1 674 -3.039625e-01</internalNodes><leafValues>0.22044 -0.01276</leafValues></_>
<_><internalNodes>0 -1 202 2.153101e-01</internalNodes><leafValues>-0.01098 0.23418</leafValues></_>
<_><internalNodes>0 -1 368 -1.501704e-02</internalNodes><leafValues>-0.12778 0.02261</leafValues></_>
<_><internalNodes>0 -1 403 2.397244e-01</internalNodes><leafValues>0.00476 -0.56904</leafValues></_>
<_><internalNodes>0 -1 359 -2.961093e-01</internalNodes><leafValues>-0.24679 0.00953</leafValues></_>
<_><internalNodes>0 -1 562 -9.754350e-03</internalNodes><leafValues>0.14566 -0.02253</leafValues></_>
<_><internalNodes>0 -1 429 3.215455e-01</internalNodes><leafValues>-0.05523 0.04979</leafValues></_>
<_><internalNodes>0 -1 539 5.148144e-02</internalNodes><leafValues>0.01647 -0.16478</leafValues></_>
<_><internalNodes>0 -1 388 -2.332700e-03</internalNodes><leafValues>0.03219 -0.07587</leafValues></_>
<_><internalNodes>0 -1 111 -8.653814e-02</internalNodes><leafValues>-0.10991 0.03234</leafValues></_>
<_><internalNodes>0 -1 458 -3.677490e-02</internalNodes><leafValues>0.27447 -0.01200</leafValues></_>
<_><internalNodes>0 -1 194 4.611184e-01</internalNodes><leafValues>0.00951 -0.30881</leafValues></_>
<_><internalNodes>0 -1 294 8.896759e-04</internalNodes><leafValues>-0.06694 0.05176</leafValues></_>
<_><internalNodes>0 -1 1 -2.407382e-03</internalNodes><leafValues>0.12935 -0.01945</leafValues></_>
<_><internalNodes>0 -1 486 1.486781e-01</internalNodes><leafValues>0.02295 -0.16572</leafValues></_>
<_><internalNodes>0 -1 142 -1.060912e-04</internalNodes><leafValues>-0.08706 0.03353</leafValues></_>
<_><internalNodes>0 -1 524 1.461093e-02</internalNodes><leafValues>-0.01240 0.21901</leafValues></_>
<_><internalNodes>0 -1 571 6.718704e-03</internalNodes><leafValues>0.01335 -0.24478</leafValues></_>
<_><internalNodes>0 -1 17 -3.334439e-01</internalNodes><leafValues>-0.44535 0.00528</leafValues></_>
<_><internalNodes>0 -1 37 2.546834e-01</internalNodes><leafValues>0.00619 -0.33245</leafValues></_>
<_><internalNodes>0 -1 500 7.429007e-03</internalNodes><leafValues>-0.07641 0.03634</leafValues></_>
<_><internalNodes>0 -1 478 1.170888e-04</internalNodes><leafValues>0.04547 -0.06554</leafValues></_>
<_><internalNodes>0 -1 362 5.614118e-04</internalNodes><leafValues>0.04500 -0.05285</leafValues></_>
<_><internalNodes>0 -1 501 8.336173e-01</internalNodes><leafValues>-0.02648 0.09675</leafValues></_>
<_><internalNodes>0 -1 119 4.433601e-04</internalNodes><leafValues>0.06489 -0.05070</leafValues></_>
<_><internalNodes>0 -1 561 9.331873e-01</internalNodes><leafValues>0.00718 -0.33367</leafValues></_>
<_><internalNodes>0 -1 326 -1.511891e-03</internalNodes><leafValues>-0.11892 0.01950</leafValues></_>
<_><internalNodes>0 -1 558 2.398158e-02</internalNodes><leafValues>-0.01732 0.15566</leafValues></_>
<_><internalNodes>0 -1 168 2.049884e-01</internalNodes><leafValues>0.00631 -0.39270</leafValues></_>
<_><internalNodes>0 -1 355 1.946160e-03</internalNodes><leafValues>-0.01092 0.19275</leafValues></_>
<_><internalNodes>0 -1 465 9.872329e-03</internalNodes><leafValues>-0.02699 0.07954</leafValues></_>
<_><internalNodes>0 -1 139 5.633823e-04</internalNodes><leafValues>0.03974 -0.07841</leafValues></_>
<_><internalNodes>0 -1 487 -1.910190e-01</internalNodes><leafValues>0.37927 -0.00630</leafValues></_>
<_><internalNodes>0 -1 255 3.372421e-01</internalNodes><leafValues>0.01071 -0.25742</leafValues></_>
<_><internalNodes>0 -1 241 -1.128327e-03</internalNodes><leafValues>0.05046 -0.05099</leafValues></_>
<_><internalNodes>0 -1 183 1.305638e-01</internalNodes><leafValues>-0.01305 0.26026</leafValues></_>
<_><internalNodes>0 -1 490 1.035717e-04</internalNodes><leafValues>0.04563 -0.05160</leafValues></_>
<_><internalNodes>0 -1 279 3.313153e-03</internalNodes><leafValues>-0.07702 0.03504</leafValues></_>
<_><internalNodes>0 -1 675 -9.213760e-05</internalNodes><leafValues>0.05497 -0.04464</leafValues></_>
<_><internalNodes>0 -1 377 5.037439e-03</internalNodes><leafValues>0.00557 -0.37012</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99971</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 464 1.350040e+00</internalNodes><leafValues>-0.26419 0.65646</leafValues></_>
<_><internalNodes>0 -1 152 1.628494e+00</internalNodes><leafValues>-0.03179 0.60643</leafValues></_>
<_><internalNodes>0 -1 270 5.822399e-01</internalNodes><leafValues>-0.13905 0.12451</leafValues></_>
<_><internalNodes>0 -1 302 1.951375e-02</internalNodes><leafValues>-0.11368 0.09476</leafValues></_>
<_><internalNodes>0 -1 357 1.350040e+00</internalNodes><leafValues>0.05713 -0.19028</leafValues></_>
<_><internalNodes>0 -1 203 1.214665e-03</internalNodes><leafValues>-0.12948 0.08909</leafValues></_>
<_><internalNodes>0 -1 69 1.906948e+00</internalNodes><leafValues>-0.01199 0.56704</leafValues></_>
<_><internalNodes>0 -1 84 5.653218e-04</internalNodes><leafValues>0.06990 -0.12159</leafValues></_>
<_><internalNodes>0 -1 149 -2.582175e-03</internalNodes><leafValues>-0.29748 0.02489</leafValues></_>
<_><internalNodes>0 -1 658 2.770639e-02</internalNodes><leafValues>-0.05031 0.12509</leafValues></_>
<_><internalNodes>0 -1 59 3.258725e-02</internalNodes><leafValues>-0.09480 0.08069</leafValues></_>
<_><internalNodes>0 -1 545 8.579251e-02</internalNodes><leafValues>0.01984 -0.34820</leafValues></_>
<_><internalNodes>0 -1 104 1.640870e-04</internalNodes><leafValues>0.03444 -0.17843</leafValues></_>
<_><internalNodes>0 -1 245 -2.277089e-03</internalNodes><leafValues>0.03436 -0.20838</leafValues></_>
<_><internalNodes>0 -1 319 -1.362622e-02</internalNodes><leafValues>-0.18229 0.03488</leafValues></_>
<_><internalNodes>0 -1 277 6.038533e-03</internalNodes><leafValues>-0.02293 0.23585</leafValues></_>
<_><internalNodes>0 -1 451 1.523490e-04</internalNodes><leafValues>0.03855 -0.15148</leafValues></_>
<_><internalNodes>0 -1 591 -8.684357e-02</internalNodes><leafValues>-0.29737 0.01635</leafValues></_>
<_><internalNodes>0 -1 347 7.845692e-03</internalNodes><leafValues>-0.13635 0.03645</leafValues></_>
<_><internalNodes>0 -1 309 -3.296150e-03</internalNodes><leafValues>0.12720 -0.04614</leafValues></_>
<_><internalNodes>0 -1 335 3.834064e-02</internalNodes><leafValues>-0.08445 0.07657</leafValues></_>
<_><internalNodes>0 -1 104 -1.252137e-04</internalNodes><leafValues>-0.14630 0.03604</leafValues></_>
<_><internalNodes>0 -1 418 8.864954e-02</internalNodes><leafValues>0.01456 -0.27343</leafValues></_>
<_><internalNodes>0 -1 436 -4.590711e-04</internalNodes><leafValues>-0.13053 0.02951</leafValues></_>
<_><internalNodes>0 -1 413 9.045135e-01</internalNodes><leafValues>-0.07337 0.05042</leafValues></_>
<_><internalNodes>0 -1 291 -1.148386e-02</internalNodes><leafValues>0.14486 -0.03153</leafValues></_>
<_><internalNodes>0 -1 284 -1.481934e-03</internalNodes><leafValues>0.08675 -0.04812</leafValues></_>
<_><internalNodes>0 -1 160 -3.797101e-03</internalNodes><leafValues>0.16299 -0.02898</leafValues></_>
<_><internalNodes>0 -1 444 -9.592345e-03</internalNodes><leafValues>0.27944 -0.01766</leafValues></_>
<_><internalNodes>0 -1 638 -7.851912e-04</internalNodes><leafValues>-0.10795 0.04378</leafValues></_>
<_><internalNodes>0 -1 10 4.153768e-02</internalNodes><leafValues>-0.14343 0.03956</leafValues></_>
<_><internalNodes>0 -1 547 -6.273302e-02</internalNodes><leafValues>-0.14592 0.03536</leafValues></_>
<_><internalNodes>0 -1 444 3.966691e-02</internalNodes><leafValues>-0.04218 0.09685</leafValues></_>
<_><internalNodes>0 -1 363 -1.397150e-04</internalNodes><leafValues>-0.11994 0.03343</leafValues></_>
<_><internalNodes>0 -1 545 1.083300e-02</internalNodes><leafValues>-0.06964 0.06831</leafValues></_>
<_><internalNodes>0 -1 181 -5.525626e-04</internalNodes><leafValues>0.04880 -0.09298</leafValues></_>
<_><internalNodes>0 -1 257 -3.607080e-03</internalNodes><leafValues>0.16944 -0.02337</leafValues></_>
<_><internalNodes>0 -1 451 -1.266871e-04</internalNodes><leafValues>-0.11010 0.04270</leafValues></_>
<_><internalNodes>0 -1 641 9.156484e-04</internalNodes><leafValues>0.03094 -0.12412</leafValues></_>
<_><internalNodes>0 -1 435 -4.751030e-04</internalNodes><leafValues>-0.07517 0.04894</leafValues></_>
<_><internalNodes>0 -1 458 -1.804899e-02</internalNodes><leafValues>0.20491 -0.01471</leafValues></_>
<_><internalNodes>0 -1 615 8.619457e-04</internalNodes><leafValues>-0.09624 0.03972</leafValues></_>
<_><internalNodes>0 -1 646 3.970641e-04</internalNodes><leafValues>0.03670 -0.08887</leafValues></_>
<_><internalNodes>0 -1 165 9.305729e-02</internalNodes><leafValues>0.04694 -0.08850</leafValues></_>
<_><internalNodes>0 -1 117 1.639490e-02</internalNodes><leafValues>-0.05215 0.07080</leafValues></_>
<_><internalNodes>0 -1 16 1.578927e-03</internalNodes><leafValues>-0.06330 0.06298</leafValues></_>
<_><internalNodes>0 -1 351 6.390260e-02</internalNodes><leafValues>-0.10445 0.03413</leafValues></_>
<_><internalNodes>0 -1 209 -9.527011e-04</internalNodes><leafValues>0.05600 -0.06094</leafValues></_>
<_><internalNodes>0 -1 641 -4.254511e-04</internalNodes><leafValues>-0.10225 0.03444</leafValues></_>
<_><internalNodes>0 -1 18 8.715967e-04</internalNodes><leafValues>0.03909 -0.10456</leafValues></_>
<_><internalNodes>0 -1 25 9.498510e-04</internalNodes><leafValues>-0.06237 0.06446</leafValues></_>
<_><internalNodes>0 -1 603 5.224313e-01</internalNodes><leafValues>0.00640 -0.53946</leafValues></_>
<_><internalNodes>0 -1 672 -1.335828e-03</internalNodes><leafValues>0.06743 -0.04803</leafValues></_>
<_><internalNodes>0 -1 606 3.268851e-04</internalNodes><leafValues>0.03826 -0.08218</leafValues></_>
<_><internalNodes>0 -1 671 3.088451e-04</internalNodes><leafValues>0.07245 -0.05441</leafValues></_>
<_><internalNodes>0 -1 17 1.062156e+00</internalNodes><leafValues>0.01096 -0.33104</leafValues></_>
<_><internalNodes>0 -1 62 6.301458e-02</internalNodes><leafValues>-0.08610 0.03945</leafValues></_>
<_><internalNodes>0 -1 417 2.191345e-01</internalNodes><leafValues>-0.02192 0.13474</leafValues></_>
<_><internalNodes>0 -1 219 3.524746e-01</internalNodes><leafValues>-0.01072 0.32363</leafValues></_>
<_><internalNodes>0 -1 119 2.659084e-04</internalNodes><leafValues>0.06903 -0.04667</leafValues></_>
<_><internalNodes>0 -1 277 -1.493963e-03</internalNodes><leafValues>0.08494 -0.05302</leafValues></_>
<_><internalNodes>0 -1 144 4.062678e-04</internalNodes><leafValues>0.04253 -0.09181</leafValues></_>
<_><internalNodes>0 -1 589 -1.290271e-03</internalNodes><leafValues>0.05716 -0.05150</leafValues></_>
<_><internalNodes>0 -1 226 1.350040e+00</internalNodes><leafValues>0.02685 -0.09799</leafValues></_>
<_><internalNodes>0 -1 331 -1.140610e-05</internalNodes><leafValues>0.05714 -0.05675</leafValues></_>
<_><internalNodes>0 -1 579 1.905723e-02</internalNodes><leafValues>-0.07821 0.03890</leafValues></_>
<_><internalNodes>0 -1 515 1.994150e-03</internalNodes><leafValues>0.01762 -0.16665</leafValues></_>
<_><internalNodes>0 -1 334 1.537993e-01</internalNodes><leafValues>0.00982 -0.30214</leafValues></_>
<_><internalNodes>0 -1 259 5.474914e-02</internalNodes><leafValues>-0.03633 0.09282</leafValues></_>
<_><internalNodes>0 -1 553 -1.464853e-01</internalNodes><leafValues>-0.08222 0.04100</leafValues></_>
<_><internalNodes>0 -1 385 -3.299471e-01</internalNodes><leafValues>0.44551 -0.00650</leafValues></_>
<_><internalNodes>0 -1 74 -6.531228e-03</internalNodes><leafValues>-0.07945 0.04142</leafValues></_>
<_><internalNodes>0 -1 135 -2.244473e-03</internalNodes><leafValues>0.03155 -0.09753</leafValues></_>
<_><internalNodes>0 -1 9 -3.148535e-03</internalNodes><leafValues>0.06051 -0.04495</leafValues></_>
<_><internalNodes>0 -1 333 4.032965e-01</internalNodes><leafValues>0.12978 -0.02317</leafValues></_>
<_><internalNodes>0 -1 422 2.070763e-02</internalNodes><leafValues>-0.05431 0.05504</leafValues></_>
<_><internalNodes>0 -1 471 1.117039e-02</internalNodes><leafValues>-0.07345 0.05203</leafValues></_>
<_><internalNodes>0 -1 370 7.667933e-04</internalNodes><leafValues>0.04599 -0.06491</leafValues></_>
<_><internalNodes>0 -1 282 1.272111e-03</internalNodes><leafValues>-0.11037 0.02597</leafValues></_>
<_><internalNodes>0 -1 134 -4.369725e-04</internalNodes><leafValues>0.08971 -0.03254</leafValues></_>
<_><internalNodes>0 -1 64 4.688432e-04</internalNodes><leafValues>0.05749 -0.05694</leafValues></_>
<_><internalNodes>0 -1 348 3.177970e-04</internalNodes><leafValues>0.05463 -0.06895</leafValues></_>
<_><internalNodes>0 -1 456 3.815435e-01</internalNodes><leafValues>0.00663 -0.44718</leafValues></_>
<_><internalNodes>0 -1 124 -7.950515e-02</internalNodes><leafValues>0.23300 -0.01203</leafValues></_>
<_><internalNodes>0 -1 421 4.120435e-02</internalNodes><leafValues>-0.07890 0.03813</leafValues></_>
<_><internalNodes>0 -1 384 3.470061e-04</internalNodes><leafValues>0.04342 -0.07969</leafValues></_>
<_><internalNodes>0 -1 510 8.583446e-02</internalNodes><leafValues>-0.08451 0.03226</leafValues></_>
<_><internalNodes>0 -1 584 -2.624595e-03</internalNodes><leafValues>0.16827 -0.02691</leafValues></_>
<_><internalNodes>0 -1 626 -1.305356e-04</internalNodes><leafValues>-0.09863 0.02981</leafValues></_>
<_><internalNodes>0 -1 98 4.370698e-01</internalNodes><leafValues>0.01548 -0.19171</leafValues></_>
<_><internalNodes>0 -1 632 -7.247256e-02</internalNodes><leafValues>0.18753 -0.01581</leafValues></_>
<_><internalNodes>0 -1 420 1.501881e-02</internalNodes><leafValues>-0.02801 0.08479</leafValues></_>
<_><internalNodes>0 -1 595 9.480555e-04</internalNodes><leafValues>0.01331 -0.18236</leafValues></_>
<_><internalNodes>0 -1 166 -3.983912e-03</internalNodes><leafValues>0.12262 -0.02484</leafValues></_>
<_><internalNodes>0 -1 469 1.062336e-01</internalNodes><leafValues>-0.02987 0.11151</leafValues></_>
<_><internalNodes>0 -1 535 1.910822e-03</internalNodes><leafValues>-0.05637 0.04521</leafValues></_>
<_><internalNodes>0 -1 560 1.489404e-01</internalNodes><leafValues>0.00619 -0.44078</leafValues></_>
<_><internalNodes>0 -1 42 3.060733e-01</internalNodes><leafValues>-0.00931 0.38975</leafValues></_>
<_><internalNodes>0 -1 554 -4.013081e-04</internalNodes><leafValues>-0.12255 0.02384</leafValues></_>
<_><internalNodes>0 -1 41 -5.146922e-01</internalNodes><leafValues>-0.28432 0.00864</leafValues></_>
<_><internalNodes>0 -1 218 -4.343400e-03</internalNodes><leafValues>0.06737 -0.04096</leafValues></_>
<_><internalNodes>0 -1 233 1.000439e-01</internalNodes><leafValues>-0.08607 0.03506</leafValues></_>
<_><internalNodes>0 -1 463 -2.224192e-03</internalNodes><leafValues>-0.10307 0.02472</leafValues></_>
<_><internalNodes>0 -1 432 1.702779e-02</internalNodes><leafValues>-0.02073 0.13360</leafValues></_>
<_><internalNodes>0 -1 306 3.708587e-02</internalNodes><leafValues>-0.02053 0.12441</leafValues></_>
<_><internalNodes>0 -1 667 -1.488770e-04</internalNodes><leafValues>-0.08386 0.02995</leafValues></_>
<_><internalNodes>0 -1 30 1.783523e-01</internalNodes><leafValues>0.01076 -0.28628</leafValues></_>
<_><internalNodes>0 -1 137 -4.258727e-04</internalNodes><leafValues>-0.06185 0.03802</leafValues></_>
<_><internalNodes>0 -1 67 -7.218497e-03</internalNodes><leafValues>0.42533 -0.00542</leafValues></_>
<_><internalNodes>0 -1 533 1.909557e-02</internalNodes><leafValues>0.02122 -0.10671</leafValues></_>
<_><internalNodes>0 -1 109 -1.893769e-03</internalNodes><leafValues>0.07011 -0.03991</leafValues></_>
<_><internalNodes>0 -1 129 -3.868208e-04</internalNodes><leafValues>-0.07523 0.03998</leafValues></_>
<_><internalNodes>0 -1 604 5.956235e-03</internalNodes><leafValues>-0.05594 0.04860</leafValues></_>
<_><internalNodes>0 -1 198 -3.556698e-03</internalNodes><leafValues>0.22092 -0.01172</leafValues></_>
<_><internalNodes>0 -1 281 4.740820e-01</internalNodes><leafValues>0.01010 -0.26457</leafValues></_>
<_><internalNodes>0 -1 407 -8.689272e-03</internalNodes><leafValues>0.22608 -0.01138</leafValues></_>
<_><internalNodes>0 -1 213 3.957070e-04</internalNodes><leafValues>0.02967 -0.07481</leafValues></_>
<_><internalNodes>0 -1 283 3.079515e-01</internalNodes><leafValues>-0.02676 0.09203</leafValues></_>
<_><internalNodes>0 -1 301 3.893421e-03</internalNodes><leafValues>-0.04890 0.05200</leafValues></_>
<_><internalNodes>0 -1 184 -3.789335e-03</internalNodes><leafValues>-0.21741 0.00918</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.94846</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 69 1.339266e+00</internalNodes><leafValues>-0.27115 0.61900</leafValues></_>
<_><internalNodes>0 -1 642 1.674884e+00</internalNodes><leafValues>-0.03161 0.65368</leafValues></_>
<_><internalNodes>0 -1 29 1.471685e-01</internalNodes><leafValues>-0.07957 0.21534</leafValues></_>
<_><internalNodes>0 -1 282 4.385201e-03</internalNodes><leafValues>-0.15831 0.07151</leafValues></_>
<_><internalNodes>0 -1 19 4.357011e-02</internalNodes><leafValues>-0.06651 0.13258</leafValues></_>
<_><internalNodes>0 -1 104 2.858273e-04</internalNodes><leafValues>0.02568 -0.27545</leafValues></_>
<_><internalNodes>0 -1 467 -1.548243e-02</internalNodes><leafValues>0.03846 -0.17095</leafValues></_>
<_><internalNodes>0 -1 239 1.339266e+00</internalNodes><leafValues>0.04637 -0.13980</leafValues></_>
<_><internalNodes>0 -1 564 8.570655e-01</internalNodes><leafValues>-0.10447 0.08936</leafValues></_>
<_><internalNodes>0 -1 638 3.400655e-04</internalNodes><leafValues>0.04763 -0.10334</leafValues></_>
<_><internalNodes>0 -1 394 -9.573137e-04</internalNodes><leafValues>-0.21194 0.02664</leafValues></_>
<_><internalNodes>0 -1 638 -1.206466e-03</internalNodes><leafValues>-0.14689 0.03869</leafValues></_>
<_><internalNodes>0 -1 529 5.278137e-02</internalNodes><leafValues>-0.10335 0.04738</leafValues></_>
<_><internalNodes>0 -1 271 -9.277033e-04</internalNodes><leafValues>-0.09719 0.05549</leafValues></_>
<_><internalNodes>0 -1 385 8.768293e-01</internalNodes><leafValues>0.01133 -0.36088</leafValues></_>
<_><internalNodes>0 -1 398 5.678889e-04</internalNodes><leafValues>0.03380 -0.12348</leafValues></_>
<_><internalNodes>0 -1 545 9.795495e-02</internalNodes><leafValues>0.01259 -0.39599</leafValues></_>
<_><internalNodes>0 -1 652 8.955792e-04</internalNodes><leafValues>-0.05675 0.07605</leafValues></_>
<_><internalNodes>0 -1 658 9.160599e-03</internalNodes><leafValues>-0.08490 0.05813</leafValues></_>
<_><internalNodes>0 -1 418 6.952112e-03</internalNodes><leafValues>-0.07945 0.05717</leafValues></_>
<_><internalNodes>0 -1 580 5.151701e-01</internalNodes><leafValues>0.01358 -0.38281</leafValues></_>
<_><internalNodes>0 -1 627 2.462802e-03</internalNodes><leafValues>-0.06744 0.06929</leafValues></_>
<_><internalNodes>0 -1 256 -2.053681e-03</internalNodes><leafValues>0.13684 -0.03612</leafValues></_>
<_><internalNodes>0 -1 451 -1.711295e-04</internalNodes><leafValues>-0.13360 0.03794</leafValues></_>
<_><internalNodes>0 -1 15 9.684988e-04</internalNodes><leafValues>0.04644 -0.07756</leafValues></_>
<_><internalNodes>0 -1 207 1.747066e-01</internalNodes><leafValues>-0.02648 0.19490</leafValues></_>
<_><internalNodes>0 -1 252 -9.198561e-03</internalNodes><leafValues>0.05015 -0.09023</leafValues></_>
<_><internalNodes>0 -1 354 4.512637e-02</internalNodes><leafValues>0.01371 -0.28025</leafValues></_>
<_><internalNodes>0 -1 220 2.998557e-04</internalNodes><leafValues>0.02208 -0.16441</leafValues></_>
<_><internalNodes>0 -1 387 1.383036e-04</internalNodes><leafValues>0.04380 -0.09070</leafValues></_>
<_><internalNodes>0 -1 542 3.966916e-03</internalNodes><leafValues>-0.02251 0.17988</leafValues></_>
<_><internalNodes>0 -1 505 9.497401e-03</internalNodes><leafValues>-0.07076 0.07110</leafValues></_>
<_><internalNodes>0 -1 410 9.821360e-04</internalNodes><leafValues>-0.11890 0.03292</leafValues></_>
<_><internalNodes>0 -1 489 3.210286e-04</internalNodes><leafValues>0.04071 -0.08788</leafValues></_>
<_><internalNodes>0 -1 563 1.550369e-03</internalNodes><leafValues>-0.06914 0.05876</leafValues></_>
<_><internalNodes>0 -1 655 -2.312257e-04</internalNodes><leafValues>0.06233 -0.06389</leafValues></_>
<_><internalNodes>0 -1 95 1.339266e+00</internalNodes><leafValues>0.03495 -0.10915</leafValues></_>
<_><internalNodes>0 -1 306 2.730402e-02</internalNodes><leafValues>-0.02975 0.13039</leafValues></_>
<_><internalNodes>0 -1 220 -1.454730e-04</internalNodes><leafValues>-0.11564 0.03234</leafValues></_>
<_><internalNodes>0 -1 555 3.839283e-01</internalNodes><leafValues>-0.04721 0.07430</leafValues></_>
<_><internalNodes>0 -1 76 2.237024e-04</internalNodes><leafValues>0.05513 -0.06143</leafValues></_>
<_><internalNodes>0 -1 443 5.864794e-04</internalNodes><leafValues>0.06240 -0.05984</leafValues></_>
<_><internalNodes>0 -1 390 -5.652301e-03</internalNodes><leafValues>-0.09850 0.03632</leafValues></_>
<_><internalNodes>0 -1 647 7.423082e-03</internalNodes><leafValues>-0.02631 0.14326</leafValues></_>
<_><internalNodes>0 -1 338 -2.883574e-01</internalNodes><leafValues>0.47537 -0.00675</leafValues></_>
<_><internalNodes>0 -1 50 -3.916213e-03</internalNodes><leafValues>0.05093 -0.07782</leafValues></_>
<_><internalNodes>0 -1 462 4.657985e-03</internalNodes><leafValues>-0.05879 0.05304</leafValues></_>
<_><internalNodes>0 -1 411 3.104082e-02</internalNodes><leafValues>0.00948 -0.30720</leafValues></_>
<_><internalNodes>0 -1 492 -4.852218e-04</internalNodes><leafValues>-0.09118 0.03862</leafValues></_>
<_><internalNodes>0 -1 49 -2.194618e-01</internalNodes><leafValues>-0.08327 0.03592</leafValues></_>
<_><internalNodes>0 -1 277 -1.077617e-03</internalNodes><leafValues>0.05889 -0.04378</leafValues></_>
<_><internalNodes>0 -1 606 4.735988e-04</internalNodes><leafValues>0.03541 -0.09533</leafValues></_>
<_><internalNodes>0 -1 386 -4.383732e-04</internalNodes><leafValues>0.04555 -0.07427</leafValues></_>
<_><internalNodes>0 -1 375 1.070710e-02</internalNodes><leafValues>0.00787 -0.36614</leafValues></_>
<_><internalNodes>0 -1 327 -7.793671e-04</internalNodes><leafValues>0.02595 -0.11346</leafValues></_>
<_><internalNodes>0 -1 623 -2.348631e-03</internalNodes><leafValues>0.11608 -0.02866</leafValues></_>
<_><internalNodes>0 -1 545 6.250920e-03</internalNodes><leafValues>-0.06610 0.05302</leafValues></_>
<_><internalNodes>0 -1 227 4.702716e-04</internalNodes><leafValues>0.06179 -0.04932</leafValues></_>
<_><internalNodes>0 -1 290 1.341835e-03</internalNodes><leafValues>0.01238 -0.28276</leafValues></_>
<_><internalNodes>0 -1 261 6.744236e-04</internalNodes><leafValues>0.04860 -0.05974</leafValues></_>
<_><internalNodes>0 -1 383 6.462167e-01</internalNodes><leafValues>0.00684 -0.45665</leafValues></_>
<_><internalNodes>0 -1 641 -3.706855e-04</internalNodes><leafValues>-0.09531 0.03340</leafValues></_>
<_><internalNodes>0 -1 460 4.626573e-01</internalNodes><leafValues>-0.05018 0.06430</leafValues></_>
<_><internalNodes>0 -1 570 -3.938092e-01</internalNodes><leafValues>0.41444 -0.00726</leafValues></_>
<_><internalNodes>0 -1 346 1.045754e-01</internalNodes><leafValues>0.01183 -0.19715</leafValues></_>
<_><internalNodes>0 -1 444 -8.369888e-03</internalNodes><leafValues>0.24090 -0.01799</leafValues></_>
<_><internalNodes>0 -1 244 6.454162e-02</internalNodes><leafValues>-0.07362 0.03632</leafValues></_>
<_><internalNodes>0 -1 534 -7.507372e-03</internalNodes><leafValues>-0.22310 0.01456</leafValues></_>
<_><internalNodes>0 -1 286 2.742713e-03</internalNodes><leafValues>-0.05921 0.04977</leafValues></_>
<_><internalNodes>0 -1 554 -1.570459e-04</internalNodes><leafValues>-0.08608 0.03536</leafValues></_>
<_><internalNodes>0 -1 132 1.036473e-02</internalNodes><leafValues>-0.05839 0.04799</leafValues></_>
<_><internalNodes>0 -1 582 -2.149932e-03</internalNodes><leafValues>0.08016 -0.04014</leafValues></_>
<_><internalNodes>0 -1 284 -1.640238e-03</internalNodes><leafValues>0.07481 -0.03626</leafValues></_>
<_><internalNodes>0 -1 358 8.528354e-01</internalNodes><leafValues>0.00683 -0.45422</leafValues></_>
<_><internalNodes>0 -1 95 2.010501e+00</internalNodes><leafValues>-0.00510 0.68325</leafValues></_>
<_><internalNodes>0 -1 61 3.521479e-02</internalNodes><leafValues>0.03344 -0.07413</leafValues></_>
<_><internalNodes>0 -1 493 4.388099e-03</internalNodes><leafValues>-0.05111 0.06705</leafValues></_>
<_><internalNodes>0 -1 209 -6.051606e-04</internalNodes><leafValues>0.04510 -0.06094</leafValues></_>
<_><internalNodes>0 -1 652 -4.172707e-04</internalNodes><leafValues>0.11835 -0.02165</leafValues></_>
<_><internalNodes>0 -1 451 1.134407e-04</internalNodes><leafValues>0.03045 -0.09472</leafValues></_>
<_><internalNodes>0 -1 142 1.612271e-04</internalNodes><leafValues>0.02895 -0.10143</leafValues></_>
<_><internalNodes>0 -1 276 1.171457e+00</internalNodes><leafValues>-0.03759 0.06031</leafValues></_>
<_><internalNodes>0 -1 238 1.795503e-02</internalNodes><leafValues>-0.01088 0.22973</leafValues></_>
<_><internalNodes>0 -1 142 -1.112794e-04</internalNodes><leafValues>-0.10765 0.04040</leafValues></_>
<_><internalNodes>0 -1 577 -2.529384e-04</internalNodes><leafValues>-0.07082 0.03793</leafValues></_>
<_><internalNodes>0 -1 601 5.366064e-03</internalNodes><leafValues>-0.04034 0.06139</leafValues></_>
<_><internalNodes>0 -1 661 -1.892000e-03</internalNodes><leafValues>0.11606 -0.02239</leafValues></_>
<_><internalNodes>0 -1 275 -1.485444e-03</internalNodes><leafValues>0.05791 -0.04308</leafValues></_>
<_><internalNodes>0 -1 519 4.145610e-04</internalNodes><leafValues>0.03746 -0.06221</leafValues></_>
<_><internalNodes>0 -1 175 -1.043160e-01</internalNodes><leafValues>0.25762 -0.01006</leafValues></_>
<_><internalNodes>0 -1 13 2.892181e-02</internalNodes><leafValues>0.01463 -0.18233</leafValues></_>
<_><internalNodes>0 -1 592 5.127605e-01</internalNodes><leafValues>0.01119 -0.21162</leafValues></_>
<_><internalNodes>0 -1 583 2.479308e-01</internalNodes><leafValues>-0.02346 0.13660</leafValues></_>
<_><internalNodes>0 -1 298 -6.744058e-03</internalNodes><leafValues>0.36000 -0.00669</leafValues></_>
<_><internalNodes>0 -1 289 4.481528e-02</internalNodes><leafValues>0.00810 -0.34115</leafValues></_>
<_><internalNodes>0 -1 380 4.870467e-02</internalNodes><leafValues>0.00623 -0.34555</leafValues></_>
<_><internalNodes>0 -1 389 -6.148953e-02</internalNodes><leafValues>-0.06168 0.03863</leafValues></_>
<_><internalNodes>0 -1 173 -1.818954e-01</internalNodes><leafValues>-0.33784 0.00613</leafValues></_>
<_><internalNodes>0 -1 472 1.130103e-01</internalNodes><leafValues>-0.01029 0.27731</leafValues></_>
<_><internalNodes>0 -1 195 -8.766866e-02</internalNodes><leafValues>-0.23820 0.01110</leafValues></_>
<_><internalNodes>0 -1 206 -1.419693e-03</internalNodes><leafValues>0.03289 -0.06422</leafValues></_>
<_><internalNodes>0 -1 120 7.426931e-04</internalNodes><leafValues>0.00545 -0.43361</leafValues></_>
<_><internalNodes>0 -1 433 5.321286e-05</internalNodes><leafValues>-0.05932 0.03822</leafValues></_>
<_><internalNodes>0 -1 33 4.156880e-02</internalNodes><leafValues>0.01956 -0.15596</leafValues></_>
<_><internalNodes>0 -1 323 8.851573e-03</internalNodes><leafValues>-0.01580 0.14958</leafValues></_>
<_><internalNodes>0 -1 640 -5.067722e-03</internalNodes><leafValues>-0.23836 0.00903</leafValues></_>
<_><internalNodes>0 -1 106 5.897381e-04</internalNodes><leafValues>-0.03730 0.05918</leafValues></_>
<_><internalNodes>0 -1 58 2.683319e-04</internalNodes><leafValues>0.03165 -0.06732</leafValues></_>
<_><internalNodes>0 -1 401 2.990939e-04</internalNodes><leafValues>0.02969 -0.06791</leafValues></_>
<_><internalNodes>0 -1 654 -3.065335e-05</internalNodes><leafValues>0.04795 -0.05073</leafValues></_>
<_><internalNodes>0 -1 670 1.106356e-02</internalNodes><leafValues>-0.01062 0.19933</leafValues></_>
<_><internalNodes>0 -1 216 2.153839e-01</internalNodes><leafValues>-0.02772 0.07171</leafValues></_>
<_><internalNodes>0 -1 506 2.821783e-01</internalNodes><leafValues>0.00731 -0.34047</leafValues></_>
<_><internalNodes>0 -1 548 -3.083982e-05</internalNodes><leafValues>0.04006 -0.05793</leafValues></_>
<_><internalNodes>0 -1 408 4.964993e-01</internalNodes><leafValues>0.00943 -0.24663</leafValues></_>
<_><internalNodes>0 -1 82 -2.542070e-03</internalNodes><leafValues>0.04394 -0.04759</leafValues></_>
<_><internalNodes>0 -1 495 2.896599e-02</internalNodes><leafValues>-0.00564 0.41350</leafValues></_>
<_><internalNodes>0 -1 567 1.292130e-04</internalNodes><leafValues>0.02108 -0.09932</leafValues></_>
<_><internalNodes>0 -1 600 1.246163e-04</internalNodes><leafValues>0.05388 -0.04604</leafValues></_>
<_><internalNodes>0 -1 631 5.368246e-03</internalNodes><leafValues>-0.08815 0.02856</leafValues></_>
<_><internalNodes>0 -1 301 1.106518e-03</internalNodes><leafValues>-0.04781 0.04382</leafValues></_>
<_><internalNodes>0 -1 198 -1.742950e-03</internalNodes><leafValues>0.13455 -0.02339</leafValues></_>
<_><internalNodes>0 -1 366 2.039155e-03</internalNodes><leafValues>-0.04979 0.04583</leafValues></_>
<_><internalNodes>0 -1 538 -9.698678e-04</internalNodes><leafValues>-0.06353 0.03776</leafValues></_>
<_><internalNodes>0 -1 664 4.896310e-04</internalNodes><leafValues>-0.05370 0.04025</leafValues></_>
<_><internalNodes>0 -1 210 -5.016876e-04</internalNodes><leafValues>-0.10871 0.02075</leafValues></_>
<_><internalNodes>0 -1 434 1.408272e-03</internalNodes><leafValues>-0.02156 0.10269</leafValues></_>
<_><internalNodes>0 -1 312 1.552447e-04</internalNodes><leafValues>0.02865 -0.07196</leafValues></_>
<_><internalNodes>0 -1 36 -1.427906e-03</internalNodes><leafValues>0.06113 -0.03330</leafValues></_>
<_><internalNodes>0 -1 94 1.810055e-01</internalNodes><leafValues>-0.01660 0.13320</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99566</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 1.324011e+00</internalNodes><leafValues>-0.27607 0.55058</leafValues></_>
<_><internalNodes>0 -1 483 1.643369e+00</internalNodes><leafValues>-0.04874 0.58533</leafValues></_>
<_><internalNodes>0 -1 584 3.948997e-02</internalNodes><leafValues>-0.10190 0.14423</leafValues></_>
<_><internalNodes>0 -1 307 4.759243e-02</internalNodes><leafValues>-0.17979 0.04125</leafValues></_>
<_><internalNodes>0 -1 47 -5.582800e-02</internalNodes><leafValues>-0.27849 0.03026</leafValues></_>
<_><internalNodes>0 -1 483 1.909502e+00</internalNodes><leafValues>-0.01328 0.53644</leafValues></_>
<_><internalNodes>0 -1 642 1.324010e+00</internalNodes><leafValues>0.05060 -0.12366</leafValues></_>
<_><internalNodes>0 -1 333 9.514248e-01</internalNodes><leafValues>-0.11514 0.07276</leafValues></_>
<_><internalNodes>0 -1 556 7.266034e-04</internalNodes><leafValues>0.02003 -0.26450</leafValues></_>
<_><internalNodes>0 -1 356 5.588440e-04</internalNodes><leafValues>0.09270 -0.06704</leafValues></_>
<_><internalNodes>0 -1 19 4.507717e-02</internalNodes><leafValues>-0.05832 0.11957</leafValues></_>
<_><internalNodes>0 -1 439 2.740766e-03</internalNodes><leafValues>-0.09771 0.06395</leafValues></_>
<_><internalNodes>0 -1 199 -9.728243e-02</internalNodes><leafValues>-0.34876 0.01569</leafValues></_>
<_><internalNodes>0 -1 384 4.979873e-04</internalNodes><leafValues>0.04794 -0.10419</leafValues></_>
<_><internalNodes>0 -1 312 -1.146776e-04</internalNodes><leafValues>-0.11781 0.03837</leafValues></_>
<_><internalNodes>0 -1 572 1.228246e-03</internalNodes><leafValues>0.02014 -0.21971</leafValues></_>
<_><internalNodes>0 -1 611 7.676005e-02</internalNodes><leafValues>-0.05557 0.07421</leafValues></_>
<_><internalNodes>0 -1 590 2.068133e-04</internalNodes><leafValues>0.05516 -0.09388</leafValues></_>
<_><internalNodes>0 -1 552 2.815134e-03</internalNodes><leafValues>-0.07926 0.04992</leafValues></_>
<_><internalNodes>0 -1 518 -5.950025e-04</internalNodes><leafValues>0.05584 -0.08224</leafValues></_>
<_><internalNodes>0 -1 646 3.492192e-04</internalNodes><leafValues>0.04693 -0.10490</leafValues></_>
<_><internalNodes>0 -1 112 1.128853e-03</internalNodes><leafValues>0.02057 -0.17172</leafValues></_>
<_><internalNodes>0 -1 361 1.156863e+00</internalNodes><leafValues>0.00892 -0.44709</leafValues></_>
<_><internalNodes>0 -1 264 1.608041e-02</internalNodes><leafValues>-0.04439 0.11338</leafValues></_>
<_><internalNodes>0 -1 568 8.758337e-04</internalNodes><leafValues>-0.07431 0.05156</leafValues></_>
<_><internalNodes>0 -1 219 3.379670e-01</internalNodes><leafValues>-0.01561 0.28467</leafValues></_>
<_><internalNodes>0 -1 156 1.254486e-01</internalNodes><leafValues>0.01036 -0.37468</leafValues></_>
<_><internalNodes>0 -1 44 1.197967e-01</internalNodes><leafValues>-0.01735 0.21930</leafValues></_>
<_><internalNodes>0 -1 234 2.118872e-01</internalNodes><leafValues>0.01513 -0.24249</leafValues></_>
<_><internalNodes>0 -1 296 -4.135296e-02</internalNodes><leafValues>-0.10494 0.03625</leafValues></_>
<_><internalNodes>0 -1 652 1.240129e-03</internalNodes><leafValues>-0.04777 0.09675</leafValues></_>
<_><internalNodes>0 -1 652 -2.891048e-04</internalNodes><leafValues>0.12724 -0.02684</leafValues></_>
<_><internalNodes>0 -1 113 8.704483e-04</internalNodes><leafValues>0.03168 -0.13276</leafValues></_>
<_><internalNodes>0 -1 470 3.646299e-03</internalNodes><leafValues>-0.05067 0.07034</leafValues></_>
<_><internalNodes>0 -1 290 6.821151e-04</internalNodes><leafValues>0.02215 -0.19016</leafValues></_>
<_><internalNodes>0 -1 465 1.017428e-02</internalNodes><leafValues>-0.03847 0.10353</leafValues></_>
<_><internalNodes>0 -1 280 -7.629730e-03</internalNodes><leafValues>0.07381 -0.04945</leafValues></_>
<_><internalNodes>0 -1 507 2.643592e-03</internalNodes><leafValues>0.03024 -0.10456</leafValues></_>
<_><internalNodes>0 -1 279 2.069555e-03</internalNodes><leafValues>-0.10265 0.03534</leafValues></_>
<_><internalNodes>0 -1 149 -7.537125e-04</internalNodes><leafValues>-0.12069 0.03945</leafValues></_>
<_><internalNodes>0 -1 338 7.577840e-03</internalNodes><leafValues>0.02530 -0.13835</leafValues></_>
<_><internalNodes>0 -1 302 -3.179945e-03</internalNodes><leafValues>0.16798 -0.01818</leafValues></_>
<_><internalNodes>0 -1 407 2.886466e-04</internalNodes><leafValues>0.05189 -0.08421</leafValues></_>
<_><internalNodes>0 -1 15 4.143902e-04</internalNodes><leafValues>0.04862 -0.06035</leafValues></_>
<_><internalNodes>0 -1 453 -4.053284e-03</internalNodes><leafValues>0.16137 -0.02165</leafValues></_>
<_><internalNodes>0 -1 104 -1.312562e-04</internalNodes><leafValues>-0.11556 0.02576</leafValues></_>
<_><internalNodes>0 -1 211 4.895814e-01</internalNodes><leafValues>0.01504 -0.19218</leafValues></_>
<_><internalNodes>0 -1 379 5.126749e-01</internalNodes><leafValues>-0.07231 0.04610</leafValues></_>
<_><internalNodes>0 -1 125 -1.183741e-03</internalNodes><leafValues>0.10804 -0.02945</leafValues></_>
<_><internalNodes>0 -1 75 8.542096e-03</internalNodes><leafValues>0.01312 -0.24101</leafValues></_>
<_><internalNodes>0 -1 132 9.341984e-03</internalNodes><leafValues>-0.06095 0.04528</leafValues></_>
<_><internalNodes>0 -1 321 -1.980832e-02</internalNodes><leafValues>-0.08258 0.03277</leafValues></_>
<_><internalNodes>0 -1 436 2.430338e-04</internalNodes><leafValues>0.03777 -0.09000</leafValues></_>
<_><internalNodes>0 -1 479 6.998889e-05</internalNodes><leafValues>-0.05692 0.05324</leafValues></_>
<_><internalNodes>0 -1 32 -1.390950e-02</internalNodes><leafValues>0.15134 -0.01802</leafValues></_>
<_><internalNodes>0 -1 382 1.100674e-04</internalNodes><leafValues>0.06569 -0.04356</leafValues></_>
<_><internalNodes>0 -1 610 1.931490e-03</internalNodes><leafValues>-0.07873 0.04553</leafValues></_>
<_><internalNodes>0 -1 614 -4.847779e-01</internalNodes><leafValues>-0.32148 0.00908</leafValues></_>
<_><internalNodes>0 -1 196 3.176726e-04</internalNodes><leafValues>0.05089 -0.05995</leafValues></_>
<_><internalNodes>0 -1 599 1.331753e-02</internalNodes><leafValues>-0.08238 0.03699</leafValues></_>
<_><internalNodes>0 -1 533 2.211056e-02</internalNodes><leafValues>0.02288 -0.14792</leafValues></_>
<_><internalNodes>0 -1 297 9.377416e-03</internalNodes><leafValues>-0.06950 0.04575</leafValues></_>
<_><internalNodes>0 -1 607 6.431462e-04</internalNodes><leafValues>0.02191 -0.12396</leafValues></_>
<_><internalNodes>0 -1 509 -5.203770e-03</internalNodes><leafValues>0.04271 -0.05837</leafValues></_>
<_><internalNodes>0 -1 28 1.158128e+00</internalNodes><leafValues>0.01044 -0.34029</leafValues></_>
<_><internalNodes>0 -1 269 -9.532748e-02</internalNodes><leafValues>0.25090 -0.01126</leafValues></_>
<_><internalNodes>0 -1 637 7.240717e-01</internalNodes><leafValues>-0.02693 0.09643</leafValues></_>
<_><internalNodes>0 -1 27 -9.097789e-03</internalNodes><leafValues>0.07452 -0.03339</leafValues></_>
<_><internalNodes>0 -1 142 -1.076974e-04</internalNodes><leafValues>-0.10339 0.03888</leafValues></_>
<_><internalNodes>0 -1 519 2.859121e-04</internalNodes><leafValues>0.04331 -0.06680</leafValues></_>
<_><internalNodes>0 -1 643 3.615975e-01</internalNodes><leafValues>0.00732 -0.35021</leafValues></_>
<_><internalNodes>0 -1 519 7.640951e-03</internalNodes><leafValues>-0.01633 0.21164</leafValues></_>
<_><internalNodes>0 -1 531 5.265856e-04</internalNodes><leafValues>0.04679 -0.06260</leafValues></_>
<_><internalNodes>0 -1 217 6.557500e-02</internalNodes><leafValues>-0.05272 0.04716</leafValues></_>
<_><internalNodes>0 -1 289 -8.286330e-03</internalNodes><leafValues>0.20454 -0.01132</leafValues></_>
<_><internalNodes>0 -1 314 1.133398e-03</internalNodes><leafValues>-0.06205 0.04089</leafValues></_>
<_><internalNodes>0 -1 42 3.201291e-01</internalNodes><leafValues>-0.00618 0.38346</leafValues></_>
<_><internalNodes>0 -1 229 2.868100e-01</internalNodes><leafValues>0.01311 -0.21287</leafValues></_>
<_><internalNodes>0 -1 633 -1.528516e-03</internalNodes><leafValues>-0.08637 0.03127</leafValues></_>
<_><internalNodes>0 -1 357 2.122408e+00</internalNodes><leafValues>-0.00277 0.80294</leafValues></_>
<_><internalNodes>0 -1 653 -2.248678e-01</internalNodes><leafValues>0.36867 -0.00648</leafValues></_>
<_><internalNodes>0 -1 604 1.124083e-02</internalNodes><leafValues>-0.04828 0.04865</leafValues></_>
<_><internalNodes>0 -1 34 2.935474e-03</internalNodes><leafValues>-0.01804 0.13283</leafValues></_>
<_><internalNodes>0 -1 46 -4.397257e-02</internalNodes><leafValues>0.15592 -0.01716</leafValues></_>
<_><internalNodes>0 -1 91 3.322629e-02</internalNodes><leafValues>0.00932 -0.27546</leafValues></_>
<_><internalNodes>0 -1 540 -3.712916e-01</internalNodes><leafValues>0.17745 -0.01497</leafValues></_>
<_><internalNodes>0 -1 549 -1.392308e-01</internalNodes><leafValues>0.30673 -0.00774</leafValues></_>
<_><internalNodes>0 -1 55 -3.630555e-03</internalNodes><leafValues>0.14014 -0.01456</leafValues></_>
<_><internalNodes>0 -1 117 1.480678e-02</internalNodes><leafValues>-0.04951 0.05822</leafValues></_>
<_><internalNodes>0 -1 71 3.539717e-04</internalNodes><leafValues>0.03901 -0.07622</leafValues></_>
<_><internalNodes>0 -1 424 2.496911e-03</internalNodes><leafValues>0.01058 -0.20859</leafValues></_>
<_><internalNodes>0 -1 215 -4.088593e-03</internalNodes><leafValues>-0.09598 0.02366</leafValues></_>
<_><internalNodes>0 -1 101 -4.456938e-03</internalNodes><leafValues>0.05367 -0.05120</leafValues></_>
<_><internalNodes>0 -1 647 1.754521e-02</internalNodes><leafValues>-0.01146 0.28698</leafValues></_>
<_><internalNodes>0 -1 213 -5.746925e-04</internalNodes><leafValues>-0.10990 0.02600</leafValues></_>
<_><internalNodes>0 -1 455 5.493523e-02</internalNodes><leafValues>-0.00719 0.30507</leafValues></_>
<_><internalNodes>0 -1 101 -2.388292e-02</internalNodes><leafValues>-0.22376 0.01388</leafValues></_>
<_><internalNodes>0 -1 448 2.505050e-02</internalNodes><leafValues>0.00554 -0.34623</leafValues></_>
<_><internalNodes>0 -1 193 1.503241e-01</internalNodes><leafValues>0.00888 -0.26793</leafValues></_>
<_><internalNodes>0 -1 170 5.389694e-02</internalNodes><leafValues>0.01692 -0.13064</leafValues></_>
<_><internalNodes>0 -1 344 9.688905e-04</internalNodes><leafValues>0.05551 -0.04485</leafValues></_>
<_><internalNodes>0 -1 525 -3.698601e-02</internalNodes><leafValues>0.17780 -0.01440</leafValues></_>
<_><internalNodes>0 -1 443 2.456160e-04</internalNodes><leafValues>0.05933 -0.04289</leafValues></_>
<_><internalNodes>0 -1 608 1.100615e-01</internalNodes><leafValues>0.00655 -0.41649</leafValues></_>
<_><internalNodes>0 -1 440 -8.287610e-03</internalNodes><leafValues>0.07223 -0.02874</leafValues></_>
<_><internalNodes>0 -1 126 -1.064259e-03</internalNodes><leafValues>-0.10062 0.02411</leafValues></_>
<_><internalNodes>0 -1 485 -4.618785e-03</internalNodes><leafValues>0.04634 -0.06211</leafValues></_>
<_><internalNodes>0 -1 89 1.736172e-04</internalNodes><leafValues>-0.05787 0.04447</leafValues></_>
<_><internalNodes>0 -1 178 4.709033e-02</internalNodes><leafValues>-0.08164 0.02910</leafValues></_>
<_><internalNodes>0 -1 317 1.760043e-01</internalNodes><leafValues>-0.00780 0.31910</leafValues></_>
<_><internalNodes>0 -1 497 5.360853e-02</internalNodes><leafValues>-0.09449 0.02259</leafValues></_>
<_><internalNodes>0 -1 256 -2.178174e-03</internalNodes><leafValues>0.09960 -0.02564</leafValues></_>
<_><internalNodes>0 -1 363 -9.444606e-05</internalNodes><leafValues>-0.08369 0.02852</leafValues></_>
<_><internalNodes>0 -1 395 1.073108e-03</internalNodes><leafValues>-0.04360 0.06347</leafValues></_>
<_><internalNodes>0 -1 169 -4.210822e-04</internalNodes><leafValues>-0.09359 0.02239</leafValues></_>
<_><internalNodes>0 -1 177 2.516397e-04</internalNodes><leafValues>0.03399 -0.06827</leafValues></_>
<_><internalNodes>0 -1 669 -1.403605e-03</internalNodes><leafValues>0.12928 -0.01827</leafValues></_>
<_><internalNodes>0 -1 482 3.525644e-02</internalNodes><leafValues>-0.07744 0.02669</leafValues></_>
<_><internalNodes>0 -1 308 -7.532872e-04</internalNodes><leafValues>-0.05503 0.03842</leafValues></_>
<_><internalNodes>0 -1 409 3.819833e-01</internalNodes><leafValues>-0.01045 0.21086</leafValues></_>
<_><internalNodes>0 -1 52 -1.213420e-01</internalNodes><leafValues>-0.05995 0.03702</leafValues></_>
<_><internalNodes>0 -1 121 -5.752067e-04</internalNodes><leafValues>0.04543 -0.05310</leafValues></_>
<_><internalNodes>0 -1 673 5.677840e-01</internalNodes><leafValues>0.01159 -0.18381</leafValues></_>
<_><internalNodes>0 -1 502 1.371959e-04</internalNodes><leafValues>0.02216 -0.08896</leafValues></_>
<_><internalNodes>0 -1 58 -2.223647e-03</internalNodes><leafValues>-0.28995 0.00668</leafValues></_>
<_><internalNodes>0 -1 253 -2.102513e-05</internalNodes><leafValues>0.06160 -0.03143</leafValues></_>
<_><internalNodes>0 -1 240 -1.035833e-03</internalNodes><leafValues>0.02690 -0.08377</leafValues></_>
<_><internalNodes>0 -1 360 -8.547511e-04</internalNodes><leafValues>0.10998 -0.02612</leafValues></_>
<_><internalNodes>0 -1 72 1.184235e-01</internalNodes><leafValues>0.02454 -0.08782</leafValues></_>
<_><internalNodes>0 -1 446 1.893312e-02</internalNodes><leafValues>-0.01000 0.19980</leafValues></_>
<_><internalNodes>0 -1 258 1.372985e-02</internalNodes><leafValues>0.00518 -0.44168</leafValues></_>
<_><internalNodes>0 -1 423 1.487328e-04</internalNodes><leafValues>0.03238 -0.06363</leafValues></_>
<_><internalNodes>0 -1 40 -6.495056e-04</internalNodes><leafValues>-0.06863 0.02817</leafValues></_>
<_><internalNodes>0 -1 603 4.523637e-01</internalNodes><leafValues>0.00759 -0.25030</leafValues></_>
<_><internalNodes>0 -1 666 2.685832e-03</internalNodes><leafValues>-0.07003 0.02923</leafValues></_>
<_><internalNodes>0 -1 277 -6.641134e-04</internalNodes><leafValues>0.05396 -0.04747</leafValues></_>
<_><internalNodes>0 -1 1 -4.450921e-04</internalNodes><leafValues>0.11458 -0.02290</leafValues></_>
<_><internalNodes>0 -1 350 -4.042959e-03</internalNodes><leafValues>-0.09227 0.02096</leafValues></_>
<_><internalNodes>0 -1 427 -1.842301e-03</internalNodes><leafValues>0.03231 -0.07611</leafValues></_>
<_><internalNodes>0 -1 230 2.294749e-03</internalNodes><leafValues>-0.05503 0.04451</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>1 0 8 2 -1.</_><_>1 1 8 1 2.</_></rects></_>
<_><rects><_>11 6 2 9 -1.</_><_>11 9 2 3 3.</_></rects></_>
<_><rects><_>10 0 12 24 -1.</_><_>10 12 12 12 2.</_></rects></_>
<_><rects><_>8 3 15 18 -1.</_><_>13 9 5 6 9.</_></rects></_>
<_><rects><_>10 0 12 24 -1.</_><_>14 8 4 8 9.</_></rects></_>
<_><rects><_>5 20 12 3 -1.</_><_>5 21 12 1 3.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>6 11 3 10 -1.</_><_>7 11 1 10 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>8 18 9 6 -1.</_><_>8 20 9 2 3.</_></rects></_>
<_><rects><_>3 10 21 7 -1.</_><_>10 10 7 7 3.</_></rects></_>
<_><rects><_>6 10 12 12 -1.</_><_>10 14 4 4 9.</_></rects></_>
<_><rects><_>6 8 12 3 -1.</_><_>10 9 4 1 9.</_></rects></_>
<_><rects><_>1 23 21 1 -1.</_><_>8 23 7 1 3.</_></rects></_>
<_><rects><_>5 9 18 6 -1.</_><_>5 11 18 2 3.</_></rects></_>
<_><rects><_>1 15 23 3 -1.</_><_>1 16 23 1 3.</_></rects></_>
<_><rects><_>5 8 8 4 -1.</_><_>5 8 4 2 2.</_><_>9 10 4 2 2.</_></rects></_>
<_><rects><_>5 0 15 24 -1.</_><_>10 8 5 8 9.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>5 1 2 15 -1.</_><_>6 1 1 15 2.</_></rects></_>
<_><rects><_>6 6 16 3 -1.</_><_>6 7 16 1 3.</_></rects></_>
<_><rects><_>8 10 2 8 -1.</_><_>8 10 1 4 2.</_><_>9 14 1 4 2.</_></rects></_>
<_><rects><_>6 8 18 10 -1.</_><_>15 8 9 10 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 19 4 4 -1.</_><_>2 19 2 4 2.</_></rects></_>
<_><rects><_>13 2 3 8 -1.</_><_>14 2 1 8 3.</_></rects></_>
<_><rects><_>9 11 10 9 -1.</_><_>9 14 10 3 3.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>9 5 9 15 -1.</_><_>9 10 9 5 3.</_></rects></_>
<_><rects><_>5 7 15 9 -1.</_><_>5 10 15 3 3.</_></rects></_>
<_><rects><_>10 11 12 5 -1.</_><_>16 11 6 5 2.</_></rects></_>
<_><rects><_>9 2 9 12 -1.</_><_>12 2 3 12 3.</_></rects></_>
<_><rects><_>0 7 4 12 -1.</_><_>0 11 4 4 3.</_></rects></_>
<_><rects><_>10 6 2 12 -1.</_><_>10 6 1 6 2.</_><_>11 12 1 6 2.</_></rects></_>
<_><rects><_>4 1 2 21 -1.</_><_>5 1 1 21 2.</_></rects></_>
<_><rects><_>16 4 4 6 -1.</_><_>16 6 4 2 3.</_></rects></_>
<_><rects><_>5 15 18 8 -1.</_><_>11 15 6 8 3.</_></rects></_>
<_><rects><_>0 5 24 12 -1.</_><_>8 9 8 4 9.</_></rects></_>
<_><rects><_>15 15 3 9 -1.</_><_>16 15 1 9 3.</_></rects></_>
<_><rects><_>0 0 3 11 -1.</_><_>1 0 1 11 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 0 12 12 2.</_><_>12 12 12 12 2.</_></rects></_>
<_><rects><_>1 5 12 13 -1.</_><_>7 5 6 13 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 0 7 24 3.</_></rects></_>
<_><rects><_>4 12 9 12 -1.</_><_>7 16 3 4 9.</_></rects></_>
<_><rects><_>13 11 10 11 -1.</_><_>18 11 5 11 2.</_></rects></_>
<_><rects><_>0 2 18 3 -1.</_><_>6 3 6 1 9.</_></rects></_>
<_><rects><_>0 3 9 17 -1.</_><_>3 3 3 17 3.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>12 0 12 24 2.</_></rects></_>
<_><rects><_>4 11 6 12 -1.</_><_>4 11 3 6 2.</_><_>7 17 3 6 2.</_></rects></_>
<_><rects><_>9 0 4 24 -1.</_><_>9 8 4 8 3.</_></rects></_>
<_><rects><_>8 10 16 8 -1.</_><_>16 10 8 8 2.</_></rects></_>
<_><rects><_>6 16 12 6 -1.</_><_>6 18 12 2 3.</_></rects></_>
<_><rects><_>8 0 12 15 -1.</_><_>12 5 4 5 9.</_></rects></_>
<_><rects><_>7 9 12 5 -1.</_><_>11 9 4 5 3.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>7 15 9 8 -1.</_><_>7 19 9 4 2.</_></rects></_>
<_><rects><_>6 14 3 3 -1.</_><_>7 14 1 3 3.</_></rects></_>
<_><rects><_>8 1 13 8 -1.</_><_>8 5 13 4 2.</_></rects></_>
<_><rects><_>16 6 3 17 -1.</_><_>17 6 1 17 3.</_></rects></_>
<_><rects><_>0 8 18 2 -1.</_><_>9 8 9 2 2.</_></rects></_>
<_><rects><_>2 3 10 21 -1.</_><_>2 10 10 7 3.</_></rects></_>
<_><rects><_>3 8 8 14 -1.</_><_>7 8 4 14 2.</_></rects></_>
<_><rects><_>9 0 3 19 -1.</_><_>10 0 1 19 3.</_></rects></_>
<_><rects><_>0 9 21 14 -1.</_><_>7 9 7 14 3.</_></rects></_>
<_><rects><_>13 9 2 15 -1.</_><_>13 14 2 5 3.</_></rects></_>
<_><rects><_>1 2 4 4 -1.</_><_>1 2 2 2 2.</_><_>3 4 2 2 2.</_></rects></_>
<_><rects><_>17 1 3 23 -1.</_><_>18 1 1 23 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>21 18 3 4 -1.</_><_>21 20 3 2 2.</_></rects></_>
<_><rects><_>18 3 3 3 -1.</_><_>19 4 1 1 9.</_></rects></_>
<_><rects><_>2 10 22 14 -1.</_><_>2 10 11 7 2.</_><_>13 17 11 7 2.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>0 10 6 9 -1.</_><_>2 13 2 3 9.</_></rects></_>
<_><rects><_>21 9 1 9 -1.</_><_>21 12 1 3 3.</_></rects></_>
<_><rects><_>2 6 20 3 -1.</_><_>2 7 20 1 3.</_></rects></_>
<_><rects><_>7 4 9 18 -1.</_><_>10 10 3 6 9.</_></rects></_>
<_><rects><_>10 16 14 4 -1.</_><_>10 16 7 2 2.</_><_>17 18 7 2 2.</_></rects></_>
<_><rects><_>1 2 21 18 -1.</_><_>8 8 7 6 9.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>13 10 9 3 -1.</_><_>16 11 3 1 9.</_></rects></_>
<_><rects><_>7 7 14 4 -1.</_><_>7 7 7 2 2.</_><_>14 9 7 2 2.</_></rects></_>
<_><rects><_>13 6 3 7 -1.</_><_>14 6 1 7 3.</_></rects></_>
<_><rects><_>3 21 20 3 -1.</_><_>3 22 20 1 3.</_></rects></_>
<_><rects><_>5 12 18 4 -1.</_><_>11 12 6 4 3.</_></rects></_>
<_><rects><_>0 3 9 21 -1.</_><_>0 10 9 7 3.</_></rects></_>
<_><rects><_>0 4 19 3 -1.</_><_>0 5 19 1 3.</_></rects></_>
<_><rects><_>0 15 17 3 -1.</_><_>0 16 17 1 3.</_></rects></_>
<_><rects><_>21 8 3 9 -1.</_><_>22 11 1 3 9.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>13 3 4 20 -1.</_><_>13 3 2 10 2.</_><_>15 13 2 10 2.</_></rects></_>
<_><rects><_>19 0 1 24 -1.</_><_>19 8 1 8 3.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects></_>
<_><rects><_>9 2 12 12 -1.</_><_>13 6 4 4 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 1 23 3 -1.</_><_>1 2 23 1 3.</_></rects></_>
<_><rects><_>1 1 21 15 -1.</_><_>1 6 21 5 3.</_></rects></_>
<_><rects><_>0 10 21 14 -1.</_><_>7 10 7 14 3.</_></rects></_>
<_><rects><_>8 9 15 15 -1.</_><_>8 14 15 5 3.</_></rects></_>
<_><rects><_>3 11 17 12 -1.</_><_>3 15 17 4 3.</_></rects></_>
<_><rects><_>12 7 12 4 -1.</_><_>12 7 6 2 2.</_><_>18 9 6 2 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>4 0 11 2 -1.</_><_>4 1 11 1 2.</_></rects></_>
<_><rects><_>22 13 2 2 -1.</_><_>22 13 1 1 2.</_><_>23 14 1 1 2.</_></rects></_>
<_><rects><_>8 6 16 9 -1.</_><_>16 6 8 9 2.</_></rects></_>
<_><rects><_>7 8 8 2 -1.</_><_>7 8 4 1 2.</_><_>11 9 4 1 2.</_></rects></_>
<_><rects><_>1 1 21 21 -1.</_><_>8 8 7 7 9.</_></rects></_>
<_><rects><_>2 8 6 5 -1.</_><_>4 8 2 5 3.</_></rects></_>
<_><rects><_>7 4 4 6 -1.</_><_>7 6 4 2 3.</_></rects></_>
<_><rects><_>6 9 10 9 -1.</_><_>6 12 10 3 3.</_></rects></_>
<_><rects><_>0 0 24 5 -1.</_><_>12 0 12 5 2.</_></rects></_>
<_><rects><_>7 21 2 2 -1.</_><_>8 21 1 2 2.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>2 21 14 3 -1.</_><_>9 21 7 3 2.</_></rects></_>
<_><rects><_>5 9 18 9 -1.</_><_>11 12 6 3 9.</_></rects></_>
<_><rects><_>18 1 6 9 -1.</_><_>21 1 3 9 2.</_></rects></_>
<_><rects><_>8 5 9 8 -1.</_><_>11 5 3 8 3.</_></rects></_>
<_><rects><_>16 16 1 3 -1.</_><_>16 17 1 1 3.</_></rects></_>
<_><rects><_>2 12 20 3 -1.</_><_>2 13 20 1 3.</_></rects></_>
<_><rects><_>20 9 2 2 -1.</_><_>20 9 1 1 2.</_><_>21 10 1 1 2.</_></rects></_>
<_><rects><_>14 3 2 12 -1.</_><_>14 3 1 6 2.</_><_>15 9 1 6 2.</_></rects></_>
<_><rects><_>21 6 3 2 -1.</_><_>22 6 1 2 3.</_></rects></_>
<_><rects><_>9 9 2 14 -1.</_><_>9 9 1 7 2.</_><_>10 16 1 7 2.</_></rects></_>
<_><rects><_>8 0 13 6 -1.</_><_>8 3 13 3 2.</_></rects></_>
<_><rects><_>10 12 1 6 -1.</_><_>10 14 1 2 3.</_></rects></_>
<_><rects><_>18 20 3 3 -1.</_><_>19 21 1 1 9.</_></rects></_>
<_><rects><_>9 10 14 8 -1.</_><_>16 10 7 8 2.</_></rects></_>
<_><rects><_>2 5 18 6 -1.</_><_>2 7 18 2 3.</_></rects></_>
<_><rects><_>21 2 3 3 -1.</_><_>22 3 1 1 9.</_></rects></_>
<_><rects><_>4 15 20 6 -1.</_><_>4 17 20 2 3.</_></rects></_>
<_><rects><_>2 20 22 3 -1.</_><_>2 21 22 1 3.</_></rects></_>
<_><rects><_>16 8 8 12 -1.</_><_>16 12 8 4 3.</_></rects></_>
<_><rects><_>11 3 2 21 -1.</_><_>11 10 2 7 3.</_></rects></_>
<_><rects><_>15 9 4 2 -1.</_><_>15 9 2 1 2.</_><_>17 10 2 1 2.</_></rects></_>
<_><rects><_>8 12 14 1 -1.</_><_>15 12 7 1 2.</_></rects></_>
<_><rects><_>6 5 12 12 -1.</_><_>10 9 4 4 9.</_></rects></_>
<_><rects><_>1 20 10 3 -1.</_><_>1 21 10 1 3.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>18 4 3 19 -1.</_><_>19 4 1 19 3.</_></rects></_>
<_><rects><_>15 11 6 3 -1.</_><_>17 12 2 1 9.</_></rects></_>
<_><rects><_>0 5 16 12 -1.</_><_>8 5 8 12 2.</_></rects></_>
<_><rects><_>4 20 3 1 -1.</_><_>5 20 1 1 3.</_></rects></_>
<_><rects><_>9 9 6 9 -1.</_><_>11 9 2 9 3.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>22 5 2 18 -1.</_><_>22 11 2 6 3.</_></rects></_>
<_><rects><_>5 10 4 6 -1.</_><_>5 12 4 2 3.</_></rects></_>
<_><rects><_>9 3 3 20 -1.</_><_>10 3 1 20 3.</_></rects></_>
<_><rects><_>6 11 16 6 -1.</_><_>6 13 16 2 3.</_></rects></_>
<_><rects><_>0 4 3 8 -1.</_><_>1 4 1 8 3.</_></rects></_>
<_><rects><_>0 2 21 18 -1.</_><_>7 8 7 6 9.</_></rects></_>
<_><rects><_>6 0 17 6 -1.</_><_>6 3 17 3 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>14 9 4 15 -1.</_><_>16 9 2 15 2.</_></rects></_>
<_><rects><_>19 1 3 8 -1.</_><_>19 5 3 4 2.</_></rects></_>
<_><rects><_>6 21 15 3 -1.</_><_>11 21 5 3 3.</_></rects></_>
<_><rects><_>1 2 3 21 -1.</_><_>2 9 1 7 9.</_></rects></_>
<_><rects><_>9 7 6 15 -1.</_><_>11 12 2 5 9.</_></rects></_>
<_><rects><_>6 9 6 2 -1.</_><_>8 9 2 2 3.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>9 8 6 7 3.</_></rects></_>
<_><rects><_>9 11 8 2 -1.</_><_>9 12 8 1 2.</_></rects></_>
<_><rects><_>6 0 12 24 -1.</_><_>10 8 4 8 9.</_></rects></_>
<_><rects><_>4 1 20 21 -1.</_><_>4 8 20 7 3.</_></rects></_>
<_><rects><_>18 6 6 12 -1.</_><_>18 10 6 4 3.</_></rects></_>
<_><rects><_>7 10 15 4 -1.</_><_>12 10 5 4 3.</_></rects></_>
<_><rects><_>1 7 14 7 -1.</_><_>8 7 7 7 2.</_></rects></_>
<_><rects><_>12 11 6 6 -1.</_><_>14 11 2 6 3.</_></rects></_>
<_><rects><_>3 10 21 12 -1.</_><_>10 14 7 4 9.</_></rects></_>
<_><rects><_>5 1 5 18 -1.</_><_>5 7 5 6 3.</_></rects></_>
<_><rects><_>7 21 3 3 -1.</_><_>8 21 1 3 3.</_></rects></_>
<_><rects><_>4 0 8 8 -1.</_><_>8 0 4 8 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 0 8 24 3.</_></rects></_>
<_><rects><_>4 0 18 15 -1.</_><_>10 5 6 5 9.</_></rects></_>
<_><rects><_>3 5 17 10 -1.</_><_>3 10 17 5 2.</_></rects></_>
<_><rects><_>7 1 10 14 -1.</_><_>7 8 10 7 2.</_></rects></_>
<_><rects><_>6 14 18 6 -1.</_><_>12 14 6 6 3.</_></rects></_>
<_><rects><_>12 0 10 21 -1.</_><_>12 7 10 7 3.</_></rects></_>
<_><rects><_>20 3 3 15 -1.</_><_>21 3 1 15 3.</_></rects></_>
<_><rects><_>0 0 24 12 -1.</_><_>8 0 8 12 3.</_></rects></_>
<_><rects><_>0 1 21 6 -1.</_><_>7 1 7 6 3.</_></rects></_>
<_><rects><_>6 16 5 6 -1.</_><_>6 18 5 2 3.</_></rects></_>
<_><rects><_>16 10 4 1 -1.</_><_>18 10 2 1 2.</_></rects></_>
<_><rects><_>16 4 3 16 -1.</_><_>17 4 1 16 3.</_></rects></_>
<_><rects><_>7 0 5 12 -1.</_><_>7 6 5 6 2.</_></rects></_>
<_><rects><_>12 13 3 3 -1.</_><_>13 14 1 1 9.</_></rects></_>
<_><rects><_>15 3 6 6 -1.</_><_>15 6 6 3 2.</_></rects></_>
<_><rects><_>8 20 16 4 -1.</_><_>16 20 8 4 2.</_></rects></_>
<_><rects><_>9 3 12 3 -1.</_><_>9 4 12 1 3.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 13 2 4 9.</_></rects></_>
<_><rects><_>6 0 12 12 -1.</_><_>6 4 12 4 3.</_></rects></_>
<_><rects><_>8 0 14 3 -1.</_><_>15 0 7 3 2.</_></rects></_>
<_><rects><_>7 6 12 6 -1.</_><_>11 8 4 2 9.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>16 6 8 12 -1.</_><_>16 12 8 6 2.</_></rects></_>
<_><rects><_>2 0 9 24 -1.</_><_>2 8 9 8 3.</_></rects></_>
<_><rects><_>3 5 16 4 -1.</_><_>11 5 8 4 2.</_></rects></_>
<_><rects><_>8 5 3 9 -1.</_><_>9 5 1 9 3.</_></rects></_>
<_><rects><_>10 13 9 6 -1.</_><_>10 15 9 2 3.</_></rects></_>
<_><rects><_>10 11 8 2 -1.</_><_>10 11 4 1 2.</_><_>14 12 4 1 2.</_></rects></_>
<_><rects><_>14 0 9 24 -1.</_><_>17 0 3 24 3.</_></rects></_>
<_><rects><_>7 2 3 4 -1.</_><_>8 2 1 4 3.</_></rects></_>
<_><rects><_>18 1 6 4 -1.</_><_>21 1 3 4 2.</_></rects></_>
<_><rects><_>9 0 12 12 -1.</_><_>13 4 4 4 9.</_></rects></_>
<_><rects><_>0 4 4 7 -1.</_><_>2 4 2 7 2.</_></rects></_>
<_><rects><_>3 0 12 18 -1.</_><_>7 0 4 18 3.</_></rects></_>
<_><rects><_>11 0 5 24 -1.</_><_>11 8 5 8 3.</_></rects></_>
<_><rects><_>12 13 1 6 -1.</_><_>12 16 1 3 2.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>23 0 1 14 2.</_></rects></_>
<_><rects><_>0 16 2 3 -1.</_><_>0 17 2 1 3.</_></rects></_>
<_><rects><_>6 1 12 21 -1.</_><_>6 8 12 7 3.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>15 18 3 4 -1.</_><_>16 18 1 4 3.</_></rects></_>
<_><rects><_>0 15 21 9 -1.</_><_>7 15 7 9 3.</_></rects></_>
<_><rects><_>0 11 20 1 -1.</_><_>10 11 10 1 2.</_></rects></_>
<_><rects><_>4 3 15 12 -1.</_><_>9 7 5 4 9.</_></rects></_>
<_><rects><_>2 4 15 18 -1.</_><_>7 4 5 18 3.</_></rects></_>
<_><rects><_>10 8 10 4 -1.</_><_>10 8 5 2 2.</_><_>15 10 5 2 2.</_></rects></_>
<_><rects><_>8 0 10 16 -1.</_><_>8 8 10 8 2.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>2 0 18 24 -1.</_><_>8 0 6 24 3.</_></rects></_>
<_><rects><_>0 6 18 18 -1.</_><_>6 12 6 6 9.</_></rects></_>
<_><rects><_>8 0 3 7 -1.</_><_>9 0 1 7 3.</_></rects></_>
<_><rects><_>1 6 20 6 -1.</_><_>1 8 20 2 3.</_></rects></_>
<_><rects><_>1 0 10 21 -1.</_><_>1 7 10 7 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 12 19 3 -1.</_><_>4 13 19 1 3.</_></rects></_>
<_><rects><_>0 9 16 2 -1.</_><_>0 9 8 1 2.</_><_>8 10 8 1 2.</_></rects></_>
<_><rects><_>2 4 15 19 -1.</_><_>7 4 5 19 3.</_></rects></_>
<_><rects><_>0 8 9 6 -1.</_><_>0 10 9 2 3.</_></rects></_>
<_><rects><_>12 2 9 12 -1.</_><_>15 6 3 4 9.</_></rects></_>
<_><rects><_>0 0 24 23 -1.</_><_>12 0 12 23 2.</_></rects></_>
<_><rects><_>0 0 16 21 -1.</_><_>0 7 16 7 3.</_></rects></_>
<_><rects><_>18 3 6 21 -1.</_><_>20 10 2 7 9.</_></rects></_>
<_><rects><_>11 11 6 5 -1.</_><_>13 11 2 5 3.</_></rects></_>
<_><rects><_>7 0 15 24 -1.</_><_>12 0 5 24 3.</_></rects></_>
<_><rects><_>9 3 4 18 -1.</_><_>9 9 4 6 3.</_></rects></_>
<_><rects><_>0 21 24 2 -1.</_><_>0 22 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>14 9 8 1 -1.</_><_>18 9 4 1 2.</_></rects></_>
<_><rects><_>22 1 2 13 -1.</_><_>23 1 1 13 2.</_></rects></_>
<_><rects><_>8 18 8 3 -1.</_><_>8 19 8 1 3.</_></rects></_>
<_><rects><_>6 1 6 16 -1.</_><_>8 1 2 16 3.</_></rects></_>
<_><rects><_>5 9 18 6 -1.</_><_>11 11 6 2 9.</_></rects></_>
<_><rects><_>10 9 12 5 -1.</_><_>16 9 6 5 2.</_></rects></_>
<_><rects><_>20 3 4 5 -1.</_><_>22 3 2 5 2.</_></rects></_>
<_><rects><_>0 14 9 2 -1.</_><_>3 14 3 2 3.</_></rects></_>
<_><rects><_>3 4 14 6 -1.</_><_>3 6 14 2 3.</_></rects></_>
<_><rects><_>8 1 9 1 -1.</_><_>11 1 3 1 3.</_></rects></_>
<_><rects><_>13 1 2 9 -1.</_><_>13 4 2 3 3.</_></rects></_>
<_><rects><_>3 3 18 18 -1.</_><_>9 9 6 6 9.</_></rects></_>
<_><rects><_>18 5 6 19 -1.</_><_>21 5 3 19 2.</_></rects></_>
<_><rects><_>4 2 2 2 -1.</_><_>4 2 1 1 2.</_><_>5 3 1 1 2.</_></rects></_>
<_><rects><_>0 13 24 8 -1.</_><_>8 13 8 8 3.</_></rects></_>
<_><rects><_>9 6 14 15 -1.</_><_>9 11 14 5 3.</_></rects></_>
<_><rects><_>10 11 4 6 -1.</_><_>10 13 4 2 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>8 11 3 3 3.</_></rects></_>
<_><rects><_>7 0 3 24 -1.</_><_>8 0 1 24 3.</_></rects></_>
<_><rects><_>4 7 12 6 -1.</_><_>8 9 4 2 9.</_></rects></_>
<_><rects><_>1 2 18 2 -1.</_><_>1 2 9 1 2.</_><_>10 3 9 1 2.</_></rects></_>
<_><rects><_>13 3 3 21 -1.</_><_>14 3 1 21 3.</_></rects></_>
<_><rects><_>3 8 21 2 -1.</_><_>10 8 7 2 3.</_></rects></_>
<_><rects><_>6 7 4 9 -1.</_><_>6 10 4 3 3.</_></rects></_>
<_><rects><_>8 10 9 3 -1.</_><_>11 11 3 1 9.</_></rects></_>
<_><rects><_>10 11 6 4 -1.</_><_>12 11 2 4 3.</_></rects></_>
<_><rects><_>2 13 21 9 -1.</_><_>9 16 7 3 9.</_></rects></_>
<_><rects><_>6 15 6 8 -1.</_><_>6 19 6 4 2.</_></rects></_>
<_><rects><_>2 0 21 9 -1.</_><_>9 0 7 9 3.</_></rects></_>
<_><rects><_>4 15 18 6 -1.</_><_>10 15 6 6 3.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>2 17 20 3 -1.</_><_>2 18 20 1 3.</_></rects></_>
<_><rects><_>0 9 24 14 -1.</_><_>8 9 8 14 3.</_></rects></_>
<_><rects><_>4 4 14 9 -1.</_><_>4 7 14 3 3.</_></rects></_>
<_><rects><_>20 1 3 18 -1.</_><_>21 7 1 6 9.</_></rects></_>
<_><rects><_>3 0 6 24 -1.</_><_>5 0 2 24 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>12 13 1 9 -1.</_><_>12 16 1 3 3.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>3 9 3 6 2.</_></rects></_>
<_><rects><_>9 20 14 4 -1.</_><_>9 22 14 2 2.</_></rects></_>
<_><rects><_>0 7 24 15 -1.</_><_>0 12 24 5 3.</_></rects></_>
<_><rects><_>1 11 8 2 -1.</_><_>5 11 4 2 2.</_></rects></_>
<_><rects><_>6 1 15 15 -1.</_><_>11 6 5 5 9.</_></rects></_>
<_><rects><_>13 2 2 12 -1.</_><_>13 2 1 6 2.</_><_>14 8 1 6 2.</_></rects></_>
<_><rects><_>1 13 10 2 -1.</_><_>1 13 5 1 2.</_><_>6 14 5 1 2.</_></rects></_>
<_><rects><_>0 2 6 6 -1.</_><_>3 2 3 6 2.</_></rects></_>
<_><rects><_>2 10 13 3 -1.</_><_>2 11 13 1 3.</_></rects></_>
<_><rects><_>6 9 9 4 -1.</_><_>9 9 3 4 3.</_></rects></_>
<_><rects><_>7 8 6 6 -1.</_><_>7 10 6 2 3.</_></rects></_>
<_><rects><_>13 0 4 2 -1.</_><_>13 0 2 1 2.</_><_>15 1 2 1 2.</_></rects></_>
<_><rects><_>8 6 9 6 -1.</_><_>11 8 3 2 9.</_></rects></_>
<_><rects><_>0 0 16 24 -1.</_><_>0 8 16 8 3.</_></rects></_>
<_><rects><_>0 4 24 15 -1.</_><_>8 9 8 5 9.</_></rects></_>
<_><rects><_>16 12 4 8 -1.</_><_>16 12 2 4 2.</_><_>18 16 2 4 2.</_></rects></_>
<_><rects><_>6 16 18 6 -1.</_><_>6 18 18 2 3.</_></rects></_>
<_><rects><_>7 12 16 2 -1.</_><_>15 12 8 2 2.</_></rects></_>
<_><rects><_>0 1 6 18 -1.</_><_>0 7 6 6 3.</_></rects></_>
<_><rects><_>21 8 2 12 -1.</_><_>21 8 1 6 2.</_><_>22 14 1 6 2.</_></rects></_>
<_><rects><_>3 0 3 9 -1.</_><_>4 0 1 9 3.</_></rects></_>
<_><rects><_>6 11 6 6 -1.</_><_>6 11 3 3 2.</_><_>9 14 3 3 2.</_></rects></_>
<_><rects><_>19 4 2 14 -1.</_><_>19 11 2 7 2.</_></rects></_>
<_><rects><_>11 7 3 12 -1.</_><_>12 11 1 4 9.</_></rects></_>
<_><rects><_>0 20 19 3 -1.</_><_>0 21 19 1 3.</_></rects></_>
<_><rects><_>11 2 4 8 -1.</_><_>11 6 4 4 2.</_></rects></_>
<_><rects><_>11 11 8 9 -1.</_><_>11 14 8 3 3.</_></rects></_>
<_><rects><_>6 13 11 9 -1.</_><_>6 16 11 3 3.</_></rects></_>
<_><rects><_>0 11 24 4 -1.</_><_>8 11 8 4 3.</_></rects></_>
<_><rects><_>1 2 23 3 -1.</_><_>1 3 23 1 3.</_></rects></_>
<_><rects><_>11 9 3 12 -1.</_><_>12 13 1 4 9.</_></rects></_>
<_><rects><_>9 8 14 4 -1.</_><_>9 8 7 2 2.</_><_>16 10 7 2 2.</_></rects></_>
<_><rects><_>1 12 18 9 -1.</_><_>7 12 6 9 3.</_></rects></_>
<_><rects><_>3 9 1 3 -1.</_><_>3 10 1 1 3.</_></rects></_>
<_><rects><_>10 6 11 12 -1.</_><_>10 10 11 4 3.</_></rects></_>
<_><rects><_>7 8 6 2 -1.</_><_>7 9 6 1 2.</_></rects></_>
<_><rects><_>8 10 5 2 -1.</_><_>8 11 5 1 2.</_></rects></_>
<_><rects><_>6 0 6 16 -1.</_><_>6 8 6 8 2.</_></rects></_>
<_><rects><_>13 11 9 12 -1.</_><_>16 15 3 4 9.</_></rects></_>
<_><rects><_>19 8 2 4 -1.</_><_>20 8 1 4 2.</_></rects></_>
<_><rects><_>18 1 6 14 -1.</_><_>20 1 2 14 3.</_></rects></_>
<_><rects><_>9 9 9 9 -1.</_><_>12 9 3 9 3.</_></rects></_>
<_><rects><_>1 8 8 8 -1.</_><_>1 12 8 4 2.</_></rects></_>
<_><rects><_>14 12 6 2 -1.</_><_>17 12 3 2 2.</_></rects></_>
<_><rects><_>1 10 16 3 -1.</_><_>1 11 16 1 3.</_></rects></_>
<_><rects><_>5 11 10 2 -1.</_><_>5 11 5 1 2.</_><_>10 12 5 1 2.</_></rects></_>
<_><rects><_>6 1 3 1 -1.</_><_>7 1 1 1 3.</_></rects></_>
<_><rects><_>1 16 3 3 -1.</_><_>2 17 1 1 9.</_></rects></_>
<_><rects><_>7 11 16 1 -1.</_><_>15 11 8 1 2.</_></rects></_>
<_><rects><_>15 13 3 4 -1.</_><_>16 13 1 4 3.</_></rects></_>
<_><rects><_>13 12 2 10 -1.</_><_>13 12 1 5 2.</_><_>14 17 1 5 2.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>18 0 2 1 -1.</_><_>19 0 1 1 2.</_></rects></_>
<_><rects><_>16 8 7 12 -1.</_><_>16 12 7 4 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>5 5 17 9 -1.</_><_>5 8 17 3 3.</_></rects></_>
<_><rects><_>1 7 10 15 -1.</_><_>1 12 10 5 3.</_></rects></_>
<_><rects><_>2 3 9 18 -1.</_><_>5 9 3 6 9.</_></rects></_>
<_><rects><_>14 21 4 2 -1.</_><_>14 22 4 1 2.</_></rects></_>
<_><rects><_>6 8 18 7 -1.</_><_>15 8 9 7 2.</_></rects></_>
<_><rects><_>21 3 3 2 -1.</_><_>22 3 1 2 3.</_></rects></_>
<_><rects><_>4 7 4 9 -1.</_><_>6 7 2 9 2.</_></rects></_>
<_><rects><_>1 10 21 3 -1.</_><_>8 11 7 1 9.</_></rects></_>
<_><rects><_>0 0 21 15 -1.</_><_>7 5 7 5 9.</_></rects></_>
<_><rects><_>7 1 1 14 -1.</_><_>7 8 1 7 2.</_></rects></_>
<_><rects><_>3 11 19 3 -1.</_><_>3 12 19 1 3.</_></rects></_>
<_><rects><_>2 12 22 12 -1.</_><_>13 12 11 12 2.</_></rects></_>
<_><rects><_>20 2 3 21 -1.</_><_>21 9 1 7 9.</_></rects></_>
<_><rects><_>2 10 12 8 -1.</_><_>8 10 6 8 2.</_></rects></_>
<_><rects><_>7 6 3 9 -1.</_><_>8 6 1 9 3.</_></rects></_>
<_><rects><_>6 10 17 12 -1.</_><_>6 14 17 4 3.</_></rects></_>
<_><rects><_>18 15 6 3 -1.</_><_>20 16 2 1 9.</_></rects></_>
<_><rects><_>12 0 7 24 -1.</_><_>12 8 7 8 3.</_></rects></_>
<_><rects><_>10 8 10 4 -1.</_><_>10 8 5 2 2.</_><_>15 10 5 2 2.</_></rects></_>
<_><rects><_>2 2 21 21 -1.</_><_>9 9 7 7 9.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>2 1 3 4 -1.</_><_>3 1 1 4 3.</_></rects></_>
<_><rects><_>0 9 23 3 -1.</_><_>0 10 23 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 6 18 15 -1.</_><_>8 11 6 5 9.</_></rects></_>
<_><rects><_>6 0 16 24 -1.</_><_>6 0 8 12 2.</_><_>14 12 8 12 2.</_></rects></_>
<_><rects><_>11 9 6 3 -1.</_><_>13 10 2 1 9.</_></rects></_>
<_><rects><_>3 1 21 18 -1.</_><_>10 7 7 6 9.</_></rects></_>
<_><rects><_>8 1 3 23 -1.</_><_>9 1 1 23 3.</_></rects></_>
<_><rects><_>4 11 1 3 -1.</_><_>4 12 1 1 3.</_></rects></_>
<_><rects><_>8 4 15 12 -1.</_><_>13 8 5 4 9.</_></rects></_>
<_><rects><_>4 14 2 10 -1.</_><_>4 19 2 5 2.</_></rects></_>
<_><rects><_>18 1 4 6 -1.</_><_>18 4 4 3 2.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>0 8 3 6 3.</_></rects></_>
<_><rects><_>18 4 6 6 -1.</_><_>20 6 2 2 9.</_></rects></_>
<_><rects><_>20 1 4 19 -1.</_><_>22 1 2 19 2.</_></rects></_>
<_><rects><_>1 7 20 3 -1.</_><_>1 8 20 1 3.</_></rects></_>
<_><rects><_>6 2 14 9 -1.</_><_>6 5 14 3 3.</_></rects></_>
<_><rects><_>5 0 15 12 -1.</_><_>10 4 5 4 9.</_></rects></_>
<_><rects><_>3 2 18 12 -1.</_><_>9 6 6 4 9.</_></rects></_>
<_><rects><_>9 12 8 12 -1.</_><_>9 16 8 4 3.</_></rects></_>
<_><rects><_>15 5 2 18 -1.</_><_>15 5 1 9 2.</_><_>16 14 1 9 2.</_></rects></_>
<_><rects><_>6 9 12 14 -1.</_><_>10 9 4 14 3.</_></rects></_>
<_><rects><_>17 7 6 1 -1.</_><_>19 7 2 1 3.</_></rects></_>
<_><rects><_>10 10 12 6 -1.</_><_>10 12 12 2 3.</_></rects></_>
<_><rects><_>3 4 21 18 -1.</_><_>10 10 7 6 9.</_></rects></_>
<_><rects><_>0 12 24 4 -1.</_><_>0 14 24 2 2.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>13 12 6 3 -1.</_><_>15 13 2 1 9.</_></rects></_>
<_><rects><_>3 4 18 12 -1.</_><_>9 8 6 4 9.</_></rects></_>
<_><rects><_>0 0 17 3 -1.</_><_>0 1 17 1 3.</_></rects></_>
<_><rects><_>0 5 24 19 -1.</_><_>8 5 8 19 3.</_></rects></_>
<_><rects><_>18 13 2 5 -1.</_><_>19 13 1 5 2.</_></rects></_>
<_><rects><_>7 17 2 3 -1.</_><_>7 18 2 1 3.</_></rects></_>
<_><rects><_>17 6 6 6 -1.</_><_>20 6 3 6 2.</_></rects></_>
<_><rects><_>12 9 4 14 -1.</_><_>12 16 4 7 2.</_></rects></_>
<_><rects><_>0 3 6 10 -1.</_><_>2 3 2 10 3.</_></rects></_>
<_><rects><_>4 12 16 9 -1.</_><_>4 15 16 3 3.</_></rects></_>
<_><rects><_>10 0 8 24 -1.</_><_>10 8 8 8 3.</_></rects></_>
<_><rects><_>3 7 4 1 -1.</_><_>5 7 2 1 2.</_></rects></_>
<_><rects><_>21 15 3 3 -1.</_><_>21 16 3 1 3.</_></rects></_>
<_><rects><_>4 9 10 2 -1.</_><_>4 9 5 1 2.</_><_>9 10 5 1 2.</_></rects></_>
<_><rects><_>8 11 14 3 -1.</_><_>15 11 7 3 2.</_></rects></_>
<_><rects><_>9 8 7 4 -1.</_><_>9 10 7 2 2.</_></rects></_>
<_><rects><_>2 4 3 6 -1.</_><_>3 4 1 6 3.</_></rects></_>
<_><rects><_>7 15 9 6 -1.</_><_>7 17 9 2 3.</_></rects></_>
<_><rects><_>1 12 21 12 -1.</_><_>8 16 7 4 9.</_></rects></_>
<_><rects><_>20 17 4 3 -1.</_><_>20 18 4 1 3.</_></rects></_>
<_><rects><_>15 5 8 18 -1.</_><_>15 11 8 6 3.</_></rects></_>
<_><rects><_>2 7 15 6 -1.</_><_>7 9 5 2 9.</_></rects></_>
<_><rects><_>15 8 8 7 -1.</_><_>19 8 4 7 2.</_></rects></_>
<_><rects><_>4 12 17 12 -1.</_><_>4 16 17 4 3.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>8 18 13 3 -1.</_><_>8 19 13 1 3.</_></rects></_>
<_><rects><_>6 0 17 18 -1.</_><_>6 6 17 6 3.</_></rects></_>
<_><rects><_>0 2 21 9 -1.</_><_>7 5 7 3 9.</_></rects></_>
<_><rects><_>0 12 18 2 -1.</_><_>9 12 9 2 2.</_></rects></_>
<_><rects><_>5 9 4 7 -1.</_><_>7 9 2 7 2.</_></rects></_>
<_><rects><_>17 4 2 10 -1.</_><_>17 4 1 5 2.</_><_>18 9 1 5 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 5 12 -1.</_><_>6 10 5 4 3.</_></rects></_>
<_><rects><_>10 6 6 9 -1.</_><_>12 9 2 3 9.</_></rects></_>
<_><rects><_>8 12 10 3 -1.</_><_>8 13 10 1 3.</_></rects></_>
<_><rects><_>4 12 15 12 -1.</_><_>9 16 5 4 9.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>1 8 2 8 3.</_></rects></_>
<_><rects><_>10 3 5 6 -1.</_><_>10 6 5 3 2.</_></rects></_>
<_><rects><_>6 0 6 24 -1.</_><_>8 0 2 24 3.</_></rects></_>
<_><rects><_>0 0 21 12 -1.</_><_>7 0 7 12 3.</_></rects></_>
<_><rects><_>1 0 12 15 -1.</_><_>1 5 12 5 3.</_></rects></_>
<_><rects><_>18 14 3 3 -1.</_><_>19 14 1 3 3.</_></rects></_>
<_><rects><_>7 4 2 6 -1.</_><_>7 4 1 3 2.</_><_>8 7 1 3 2.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>7 0 15 13 -1.</_><_>12 0 5 13 3.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>2 1 18 22 -1.</_><_>8 1 6 22 3.</_></rects></_>
<_><rects><_>6 4 15 18 -1.</_><_>11 10 5 6 9.</_></rects></_>
<_><rects><_>1 2 8 22 -1.</_><_>5 2 4 22 2.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>9 1 2 12 -1.</_><_>9 5 2 4 3.</_></rects></_>
<_><rects><_>3 17 2 7 -1.</_><_>4 17 1 7 2.</_></rects></_>
<_><rects><_>10 9 3 3 -1.</_><_>10 10 3 1 3.</_></rects></_>
<_><rects><_>10 20 13 3 -1.</_><_>10 21 13 1 3.</_></rects></_>
<_><rects><_>4 20 3 3 -1.</_><_>5 20 1 3 3.</_></rects></_>
<_><rects><_>8 5 8 12 -1.</_><_>8 9 8 4 3.</_></rects></_>
<_><rects><_>8 4 8 12 -1.</_><_>8 4 4 6 2.</_><_>12 10 4 6 2.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>12 4 9 16 -1.</_><_>15 4 3 16 3.</_></rects></_>
<_><rects><_>2 10 22 6 -1.</_><_>2 12 22 2 3.</_></rects></_>
<_><rects><_>2 2 12 9 -1.</_><_>6 5 4 3 9.</_></rects></_>
<_><rects><_>10 0 3 20 -1.</_><_>11 0 1 20 3.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>3 13 20 6 -1.</_><_>3 15 20 2 3.</_></rects></_>
<_><rects><_>18 2 4 19 -1.</_><_>20 2 2 19 2.</_></rects></_>
<_><rects><_>0 1 24 10 -1.</_><_>8 1 8 10 3.</_></rects></_>
<_><rects><_>10 6 1 18 -1.</_><_>10 15 1 9 2.</_></rects></_>
<_><rects><_>1 6 21 18 -1.</_><_>1 12 21 6 3.</_></rects></_>
<_><rects><_>1 10 14 14 -1.</_><_>1 10 7 7 2.</_><_>8 17 7 7 2.</_></rects></_>
<_><rects><_>20 7 3 1 -1.</_><_>21 7 1 1 3.</_></rects></_>
<_><rects><_>3 0 21 24 -1.</_><_>10 8 7 8 9.</_></rects></_>
<_><rects><_>5 3 11 2 -1.</_><_>5 4 11 1 2.</_></rects></_>
<_><rects><_>0 1 8 16 -1.</_><_>4 1 4 16 2.</_></rects></_>
<_><rects><_>11 16 4 8 -1.</_><_>11 20 4 4 2.</_></rects></_>
<_><rects><_>2 9 16 15 -1.</_><_>2 14 16 5 3.</_></rects></_>
<_><rects><_>5 13 9 2 -1.</_><_>8 13 3 2 3.</_></rects></_>
<_><rects><_>4 12 18 4 -1.</_><_>10 12 6 4 3.</_></rects></_>
<_><rects><_>3 10 8 6 -1.</_><_>7 10 4 6 2.</_></rects></_>
<_><rects><_>3 3 15 21 -1.</_><_>8 10 5 7 9.</_></rects></_>
<_><rects><_>3 1 15 15 -1.</_><_>8 6 5 5 9.</_></rects></_>
<_><rects><_>4 17 12 7 -1.</_><_>8 17 4 7 3.</_></rects></_>
<_><rects><_>5 0 12 3 -1.</_><_>5 1 12 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>8 10 5 6 -1.</_><_>8 12 5 2 3.</_></rects></_>
<_><rects><_>18 0 2 3 -1.</_><_>19 0 1 3 2.</_></rects></_>
<_><rects><_>12 6 12 11 -1.</_><_>18 6 6 11 2.</_></rects></_>
<_><rects><_>3 11 17 3 -1.</_><_>3 12 17 1 3.</_></rects></_>
<_><rects><_>10 8 12 9 -1.</_><_>14 11 4 3 9.</_></rects></_>
<_><rects><_>0 0 9 4 -1.</_><_>0 2 9 2 2.</_></rects></_>
<_><rects><_>0 19 24 4 -1.</_><_>8 19 8 4 3.</_></rects></_>
<_><rects><_>4 14 16 9 -1.</_><_>4 17 16 3 3.</_></rects></_>
<_><rects><_>7 6 9 12 -1.</_><_>10 10 3 4 9.</_></rects></_>
<_><rects><_>0 21 15 3 -1.</_><_>5 21 5 3 3.</_></rects></_>
<_><rects><_>5 3 9 10 -1.</_><_>5 8 9 5 2.</_></rects></_>
<_><rects><_>11 0 8 15 -1.</_><_>11 5 8 5 3.</_></rects></_>
<_><rects><_>5 0 12 21 -1.</_><_>5 7 12 7 3.</_></rects></_>
<_><rects><_>9 6 3 3 -1.</_><_>9 7 3 1 3.</_></rects></_>
<_><rects><_>20 1 3 12 -1.</_><_>21 5 1 4 9.</_></rects></_>
<_><rects><_>1 7 10 15 -1.</_><_>1 12 10 5 3.</_></rects></_>
<_><rects><_>9 10 12 4 -1.</_><_>9 10 6 2 2.</_><_>15 12 6 2 2.</_></rects></_>
<_><rects><_>4 5 9 18 -1.</_><_>4 11 9 6 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>18 11 2 5 -1.</_><_>19 11 1 5 2.</_></rects></_>
<_><rects><_>18 13 6 5 -1.</_><_>21 13 3 5 2.</_></rects></_>
<_><rects><_>1 7 20 10 -1.</_><_>1 12 20 5 2.</_></rects></_>
<_><rects><_>6 0 6 21 -1.</_><_>8 7 2 7 9.</_></rects></_>
<_><rects><_>2 4 3 14 -1.</_><_>3 4 1 14 3.</_></rects></_>
<_><rects><_>1 4 3 13 -1.</_><_>2 4 1 13 3.</_></rects></_>
<_><rects><_>0 18 23 3 -1.</_><_>0 19 23 1 3.</_></rects></_>
<_><rects><_>0 17 20 6 -1.</_><_>0 19 20 2 3.</_></rects></_>
<_><rects><_>21 14 3 3 -1.</_><_>22 15 1 1 9.</_></rects></_>
<_><rects><_>6 0 4 12 -1.</_><_>6 0 2 6 2.</_><_>8 6 2 6 2.</_></rects></_>
<_><rects><_>0 18 9 4 -1.</_><_>0 20 9 2 2.</_></rects></_>
<_><rects><_>22 14 2 9 -1.</_><_>22 17 2 3 3.</_></rects></_>
<_><rects><_>0 2 24 18 -1.</_><_>8 8 8 6 9.</_></rects></_>
<_><rects><_>9 0 4 24 -1.</_><_>9 8 4 8 3.</_></rects></_>
<_><rects><_>10 0 7 14 -1.</_><_>10 7 7 7 2.</_></rects></_>
<_><rects><_>1 9 18 3 -1.</_><_>1 10 18 1 3.</_></rects></_>
<_><rects><_>7 12 15 12 -1.</_><_>12 12 5 12 3.</_></rects></_>
<_><rects><_>0 0 18 24 -1.</_><_>6 8 6 8 9.</_></rects></_>
<_><rects><_>10 2 2 2 -1.</_><_>10 2 1 1 2.</_><_>11 3 1 1 2.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>17 7 1 9 -1.</_><_>17 10 1 3 3.</_></rects></_>
<_><rects><_>2 4 12 4 -1.</_><_>2 6 12 2 2.</_></rects></_>
<_><rects><_>5 2 10 22 -1.</_><_>10 2 5 22 2.</_></rects></_>
<_><rects><_>1 10 6 3 -1.</_><_>3 11 2 1 9.</_></rects></_>
<_><rects><_>1 3 9 21 -1.</_><_>1 10 9 7 3.</_></rects></_>
<_><rects><_>13 16 8 6 -1.</_><_>17 16 4 6 2.</_></rects></_>
<_><rects><_>7 0 6 24 -1.</_><_>7 8 6 8 3.</_></rects></_>
<_><rects><_>0 6 24 18 -1.</_><_>8 12 8 6 9.</_></rects></_>
<_><rects><_>11 5 3 15 -1.</_><_>12 5 1 15 3.</_></rects></_>
<_><rects><_>4 10 14 9 -1.</_><_>4 13 14 3 3.</_></rects></_>
<_><rects><_>6 16 3 2 -1.</_><_>7 16 1 2 3.</_></rects></_>
<_><rects><_>10 0 4 1 -1.</_><_>12 0 2 1 2.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>10 7 3 12 -1.</_><_>11 11 1 4 9.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>1 21 23 3 -1.</_><_>1 22 23 1 3.</_></rects></_>
<_><rects><_>2 0 12 21 -1.</_><_>6 7 4 7 9.</_></rects></_>
<_><rects><_>17 10 2 2 -1.</_><_>17 10 1 1 2.</_><_>18 11 1 1 2.</_></rects></_>
<_><rects><_>3 9 18 15 -1.</_><_>9 14 6 5 9.</_></rects></_>
<_><rects><_>3 6 11 3 -1.</_><_>3 7 11 1 3.</_></rects></_>
<_><rects><_>16 6 6 6 -1.</_><_>19 6 3 6 2.</_></rects></_>
<_><rects><_>0 1 14 8 -1.</_><_>0 1 7 4 2.</_><_>7 5 7 4 2.</_></rects></_>
<_><rects><_>4 15 18 3 -1.</_><_>4 16 18 1 3.</_></rects></_>
<_><rects><_>5 9 18 6 -1.</_><_>11 11 6 2 9.</_></rects></_>
<_><rects><_>0 0 10 24 -1.</_><_>0 8 10 8 3.</_></rects></_>
<_><rects><_>11 1 13 18 -1.</_><_>11 7 13 6 3.</_></rects></_>
<_><rects><_>10 2 12 21 -1.</_><_>10 9 12 7 3.</_></rects></_>
<_><rects><_>6 0 3 24 -1.</_><_>7 0 1 24 3.</_></rects></_>
<_><rects><_>0 0 7 24 -1.</_><_>0 8 7 8 3.</_></rects></_>
<_><rects><_>3 0 21 1 -1.</_><_>10 0 7 1 3.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>6 1 15 4 -1.</_><_>11 1 5 4 3.</_></rects></_>
<_><rects><_>8 3 9 17 -1.</_><_>11 3 3 17 3.</_></rects></_>
<_><rects><_>10 16 5 6 -1.</_><_>10 19 5 3 2.</_></rects></_>
<_><rects><_>1 1 22 3 -1.</_><_>1 2 22 1 3.</_></rects></_>
<_><rects><_>15 10 8 12 -1.</_><_>15 10 4 6 2.</_><_>19 16 4 6 2.</_></rects></_>
<_><rects><_>5 11 19 12 -1.</_><_>5 17 19 6 2.</_></rects></_>
<_><rects><_>1 9 4 11 -1.</_><_>3 9 2 11 2.</_></rects></_>
<_><rects><_>9 11 6 3 -1.</_><_>9 12 6 1 3.</_></rects></_>
<_><rects><_>1 2 10 10 -1.</_><_>1 2 5 5 2.</_><_>6 7 5 5 2.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>1 0 21 4 -1.</_><_>1 2 21 2 2.</_></rects></_>
<_><rects><_>13 10 8 8 -1.</_><_>17 10 4 8 2.</_></rects></_>
<_><rects><_>4 18 6 6 -1.</_><_>4 18 3 3 2.</_><_>7 21 3 3 2.</_></rects></_>
<_><rects><_>13 3 9 9 -1.</_><_>16 6 3 3 9.</_></rects></_>
<_><rects><_>0 18 2 3 -1.</_><_>1 18 1 3 2.</_></rects></_>
<_><rects><_>0 0 3 21 -1.</_><_>1 7 1 7 9.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>2 3 22 13 -1.</_><_>13 3 11 13 2.</_></rects></_>
<_><rects><_>0 1 3 2 -1.</_><_>1 1 1 2 3.</_></rects></_>
<_><rects><_>5 3 18 15 -1.</_><_>11 8 6 5 9.</_></rects></_>
<_><rects><_>2 8 3 2 -1.</_><_>3 8 1 2 3.</_></rects></_>
<_><rects><_>1 9 12 14 -1.</_><_>7 9 6 14 2.</_></rects></_>
<_><rects><_>4 18 16 6 -1.</_><_>4 20 16 2 3.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>5 0 9 19 -1.</_><_>8 0 3 19 3.</_></rects></_>
<_><rects><_>4 1 18 18 -1.</_><_>10 7 6 6 9.</_></rects></_>
<_><rects><_>10 8 9 7 -1.</_><_>13 8 3 7 3.</_></rects></_>
<_><rects><_>0 10 5 9 -1.</_><_>0 13 5 3 3.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>4 3 3 17 -1.</_><_>5 3 1 17 3.</_></rects></_>
<_><rects><_>2 0 11 21 -1.</_><_>2 7 11 7 3.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>17 0 6 11 -1.</_><_>20 0 3 11 2.</_></rects></_>
<_><rects><_>8 4 15 18 -1.</_><_>13 10 5 6 9.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>6 4 15 15 -1.</_><_>11 9 5 5 9.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 10 8 3 3.</_></rects></_>
<_><rects><_>16 9 4 3 -1.</_><_>18 9 2 3 2.</_></rects></_>
<_><rects><_>7 2 3 3 -1.</_><_>7 3 3 1 3.</_></rects></_>
<_><rects><_>2 0 13 24 -1.</_><_>2 8 13 8 3.</_></rects></_>
<_><rects><_>9 3 8 8 -1.</_><_>9 7 8 4 2.</_></rects></_>
<_><rects><_>1 2 15 18 -1.</_><_>1 8 15 6 3.</_></rects></_>
<_><rects><_>8 3 11 6 -1.</_><_>8 6 11 3 2.</_></rects></_>
<_><rects><_>14 11 6 6 -1.</_><_>16 13 2 2 9.</_></rects></_>
<_><rects><_>2 3 9 18 -1.</_><_>5 9 3 6 9.</_></rects></_>
<_><rects><_>6 7 10 9 -1.</_><_>6 10 10 3 3.</_></rects></_>
<_><rects><_>0 0 21 22 -1.</_><_>0 11 21 11 2.</_></rects></_>
<_><rects><_>5 9 6 3 -1.</_><_>7 10 2 1 9.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>5 5 9 9 -1.</_><_>8 8 3 3 9.</_></rects></_>
<_><rects><_>12 19 8 2 -1.</_><_>12 20 8 1 2.</_></rects></_>
<_><rects><_>1 18 5 3 -1.</_><_>1 19 5 1 3.</_></rects></_>
<_><rects><_>1 2 9 22 -1.</_><_>4 2 3 22 3.</_></rects></_>
<_><rects><_>0 0 11 24 -1.</_><_>0 8 11 8 3.</_></rects></_>
<_><rects><_>7 2 15 18 -1.</_><_>12 8 5 6 9.</_></rects></_>
<_><rects><_>14 4 8 12 -1.</_><_>14 8 8 4 3.</_></rects></_>
<_><rects><_>22 10 2 4 -1.</_><_>22 10 1 2 2.</_><_>23 12 1 2 2.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>17 0 4 2 -1.</_><_>17 1 4 1 2.</_></rects></_>
<_><rects><_>10 14 13 6 -1.</_><_>10 16 13 2 3.</_></rects></_>
<_><rects><_>3 3 8 11 -1.</_><_>7 3 4 11 2.</_></rects></_>
<_><rects><_>8 7 3 8 -1.</_><_>9 7 1 8 3.</_></rects></_>
<_><rects><_>3 4 4 9 -1.</_><_>3 7 4 3 3.</_></rects></_>
<_><rects><_>12 9 7 4 -1.</_><_>12 11 7 2 2.</_></rects></_>
<_><rects><_>13 2 11 21 -1.</_><_>13 9 11 7 3.</_></rects></_>
<_><rects><_>0 0 21 4 -1.</_><_>7 0 7 4 3.</_></rects></_>
<_><rects><_>3 1 20 15 -1.</_><_>3 6 20 5 3.</_></rects></_>
<_><rects><_>3 5 3 9 -1.</_><_>4 5 1 9 3.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>5 2 18 9 -1.</_><_>5 5 18 3 3.</_></rects></_>
<_><rects><_>16 10 4 14 -1.</_><_>16 10 2 7 2.</_><_>18 17 2 7 2.</_></rects></_>
<_><rects><_>5 5 12 9 -1.</_><_>9 8 4 3 9.</_></rects></_>
<_><rects><_>4 14 16 10 -1.</_><_>4 19 16 5 2.</_></rects></_>
<_><rects><_>7 0 3 10 -1.</_><_>8 0 1 10 3.</_></rects></_>
<_><rects><_>2 0 22 24 -1.</_><_>2 0 11 12 2.</_><_>13 12 11 12 2.</_></rects></_>
<_><rects><_>4 13 6 1 -1.</_><_>7 13 3 1 2.</_></rects></_>
<_><rects><_>10 0 13 3 -1.</_><_>10 1 13 1 3.</_></rects></_>
<_><rects><_>6 6 15 4 -1.</_><_>11 6 5 4 3.</_></rects></_>
<_><rects><_>0 3 3 20 -1.</_><_>1 3 1 20 3.</_></rects></_>
<_><rects><_>0 0 6 16 -1.</_><_>3 0 3 16 2.</_></rects></_>
<_><rects><_>12 8 2 7 -1.</_><_>13 8 1 7 2.</_></rects></_>
<_><rects><_>2 5 12 15 -1.</_><_>6 10 4 5 9.</_></rects></_>
<_><rects><_>0 10 12 11 -1.</_><_>6 10 6 11 2.</_></rects></_>
<_><rects><_>6 10 6 5 -1.</_><_>8 10 2 5 3.</_></rects></_>
<_><rects><_>7 4 1 12 -1.</_><_>7 8 1 4 3.</_></rects></_>
<_><rects><_>15 2 3 15 -1.</_><_>16 2 1 15 3.</_></rects></_>
<_><rects><_>18 9 1 3 -1.</_><_>18 10 1 1 3.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>20 2 4 20 -1.</_><_>22 2 2 20 2.</_></rects></_>
<_><rects><_>0 3 24 10 -1.</_><_>8 3 8 10 3.</_></rects></_>
<_><rects><_>16 2 3 11 -1.</_><_>17 2 1 11 3.</_></rects></_>
<_><rects><_>1 5 10 7 -1.</_><_>6 5 5 7 2.</_></rects></_>
<_><rects><_>2 0 15 12 -1.</_><_>7 0 5 12 3.</_></rects></_>
<_><rects><_>0 5 14 3 -1.</_><_>0 6 14 1 3.</_></rects></_>
<_><rects><_>15 1 8 10 -1.</_><_>15 1 4 5 2.</_><_>19 6 4 5 2.</_></rects></_>
<_><rects><_>15 22 9 2 -1.</_><_>18 22 3 2 3.</_></rects></_>
<_><rects><_>4 1 12 21 -1.</_><_>8 8 4 7 9.</_></rects></_>
<_><rects><_>2 6 21 18 -1.</_><_>9 12 7 6 9.</_></rects></_>
<_><rects><_>0 12 3 11 -1.</_><_>1 12 1 11 3.</_></rects></_>
<_><rects><_>0 3 11 18 -1.</_><_>0 9 11 6 3.</_></rects></_>
<_><rects><_>13 11 4 1 -1.</_><_>15 11 2 1 2.</_></rects></_>
<_><rects><_>13 18 3 6 -1.</_><_>14 18 1 6 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 12 18 11 -1.</_><_>10 12 6 11 3.</_></rects></_>
<_><rects><_>3 3 15 18 -1.</_><_>8 9 5 6 9.</_></rects></_>
<_><rects><_>0 3 24 17 -1.</_><_>8 3 8 17 3.</_></rects></_>
<_><rects><_>19 3 3 11 -1.</_><_>20 3 1 11 3.</_></rects></_>
<_><rects><_>12 2 2 9 -1.</_><_>12 5 2 3 3.</_></rects></_>
<_><rects><_>2 0 12 8 -1.</_><_>2 4 12 4 2.</_></rects></_>
<_><rects><_>20 4 4 16 -1.</_><_>22 4 2 16 2.</_></rects></_>
<_><rects><_>20 19 3 5 -1.</_><_>21 19 1 5 3.</_></rects></_>
<_><rects><_>6 12 6 6 -1.</_><_>6 12 3 3 2.</_><_>9 15 3 3 2.</_></rects></_>
<_><rects><_>8 12 6 1 -1.</_><_>10 12 2 1 3.</_></rects></_>
<_><rects><_>8 6 16 6 -1.</_><_>16 6 8 6 2.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>14 12 2 1 -1.</_><_>15 12 1 1 2.</_></rects></_>
<_><rects><_>14 5 3 18 -1.</_><_>15 11 1 6 9.</_></rects></_>
<_><rects><_>5 7 18 11 -1.</_><_>14 7 9 11 2.</_></rects></_>
<_><rects><_>5 9 19 6 -1.</_><_>5 11 19 2 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 0 12 12 2.</_><_>12 12 12 12 2.</_></rects></_>
<_><rects><_>2 13 22 7 -1.</_><_>13 13 11 7 2.</_></rects></_>
<_><rects><_>9 6 4 9 -1.</_><_>9 9 4 3 3.</_></rects></_>
<_><rects><_>2 8 15 12 -1.</_><_>7 12 5 4 9.</_></rects></_>
<_><rects><_>15 6 3 8 -1.</_><_>16 6 1 8 3.</_></rects></_>
<_><rects><_>1 1 2 15 -1.</_><_>1 6 2 5 3.</_></rects></_>
<_><rects><_>17 10 4 6 -1.</_><_>19 10 2 6 2.</_></rects></_>
<_><rects><_>14 3 10 8 -1.</_><_>14 7 10 4 2.</_></rects></_>
<_><rects><_>15 11 3 3 -1.</_><_>15 12 3 1 3.</_></rects></_>
<_><rects><_>5 17 2 2 -1.</_><_>5 17 1 1 2.</_><_>6 18 1 1 2.</_></rects></_>
<_><rects><_>12 11 2 8 -1.</_><_>12 11 1 4 2.</_><_>13 15 1 4 2.</_></rects></_>
<_><rects><_>2 19 15 2 -1.</_><_>2 20 15 1 2.</_></rects></_>
<_><rects><_>10 9 7 3 -1.</_><_>10 10 7 1 3.</_></rects></_>
<_><rects><_>12 13 4 2 -1.</_><_>12 14 4 1 2.</_></rects></_>
<_><rects><_>0 6 24 18 -1.</_><_>0 12 24 6 3.</_></rects></_>
<_><rects><_>1 6 12 18 -1.</_><_>5 12 4 6 9.</_></rects></_>
<_><rects><_>3 12 6 3 -1.</_><_>5 13 2 1 9.</_></rects></_>
</features></cascade></opencv_storage>
